import { effect, signal } from "@preact/signals";
import toolsUrl from "@wasm/tools.wasm?url";
import type { JSX } from "preact";
import { startTools } from "../engine/tools";
import { app } from "../state/current";
import { Button } from "../ui/Button";
import { t } from "../words/words";
import { fetchModule, untilLoaded } from "./downloads";
import { loadWords } from "./load-words";

type Screens = typeof import("./tool-screens");

/** The others do without `tools.wasm`, which is most of the download. */
const needTools: (keyof Screens)[] = ["learn", "teachers", "check"];

/** Fetched when it is first asked for. */
function download<Value>(load: () => Promise<Value>): () => Value | "failing" | null {
  const loaded = signal<Value | "failing" | null>(null);
  let isAskedFor = false;
  const keep = async (): Promise<void> => {
    loaded.value = await load();
  };
  const fail = (): void => {
    loaded.value = "failing";
  };
  return () => {
    if (!isAskedFor) void untilLoaded(keep, fail);
    isAskedFor = true;
    return loaded.value;
  };
}

const screens = download<Screens>(
  async () => (await Promise.all([import("./tool-screens"), loadWords("more")]))[0],
);
const tools = download(async () => startTools(await fetchModule(toolsUrl)).then(() => true));

/** From the first move, so that the review is there by the last. */
export function fetchAhead(): void {
  effect(() => void (app.board.shown.value?.view.hasStarted && screens()));
}

/** A screen of the second download. */
export function ToolScreen({ name }: { name: keyof Screens }): JSX.Element {
  const [loaded, hasTools] = [screens(), !needTools.includes(name) || tools()];
  if (loaded === "failing" || hasTools === "failing") {
    return (
      <div class="waiting stack" role="alert">
        <p>
          {t("This part could not be loaded, and is being tried again. If you are online, reload the page.")}
        </p>
        <Button onClick={() => location.reload()}>{t("Reload")}</Button>
      </div>
    );
  }
  if (!loaded || !hasTools) return <p class="waiting">{t("Loading…")}</p>;
  const Screen = loaded[name];
  return <Screen />;
}
