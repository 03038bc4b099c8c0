import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Button } from "./Button";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed" | null>(null);
  let loading: Promise<void> | undefined;
  return () => {
    loading ??= load()
      .catch(() => "failed" as const)
      .then((result) => {
        loaded.value = result;
      });
    const Loaded = loaded.value;
    if (Loaded === null) return <p class="waiting">Loading…</p>;
    if (Loaded !== "failed") return <Loaded />;
    return (
      <div class="waiting stack" role="alert">
        <p>This part could not be loaded. Your game is saved.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
