import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Button } from "./Button";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  let isAskedFor = false;
  const arrive = (result: typeof loaded.value): void => {
    loaded.value = result;
  };
  return (props) => {
    if (!isAskedFor) load().then(arrive, () => arrive("failed"));
    isAskedFor = true;
    const Loaded = loaded.value;
    if (Loaded === null) return <p class="waiting">Loading…</p>;
    if (Loaded !== "failed") return <Loaded {...props} />;
    return (
      <div class="waiting stack" role="alert">
        <p>This part could not be loaded. Your game is saved.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
