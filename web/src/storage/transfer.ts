import { catalog } from "../engine/play";
import { bests, history } from "./bests";
import { player } from "./player";
import { savesFor } from "./saves";
import { settings } from "./settings";
import { eachField, fields, text, versioned } from "./shape";
import { asidePrefix, type Store, storageVersion } from "./store";

const format = "hanoi-export";

function allStores(): Store<unknown>[] {
  const modes = ["free", "practice", "daily", ...catalog.levels.map((level) => level.mode)];
  return [settings, bests, history, player, ...modes.map(savesFor)];
}

function keptAside(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(asidePrefix)));
  } catch {
    return {};
  }
}

export function exportAll(): string {
  const data = Object.fromEntries(allStores().map((store) => [store.key, store.value]));
  return JSON.stringify({ format, version: storageVersion, data, aside: keptAside() }, null, 1);
}

/** Merges an export into what is here. It reads all of it first, so a fault anywhere changes nothing. */
export function importAll(file: string): void {
  const parsed = fields(JSON.parse(file));
  if (parsed.format !== format) throw new Error("it is not a Hanoi export");
  const data = fields(versioned(parsed, storageVersion).data);
  const aside = eachField(parsed.aside ?? {}, text);
  const incoming = Object.entries(data).map(([key, value]) => {
    const store = allStores().find((candidate) => candidate.key === key);
    if (!store) throw new Error(`it holds "${key}", which this game does not know`);
    return { store, value: store.kind.read(value) };
  });
  for (const { store, value } of incoming) store.update((own) => store.kind.merge(own, value));
  try {
    for (const [key, value] of Object.entries(aside))
      if (key.startsWith(asidePrefix)) localStorage.setItem(key, value);
  } catch {
    // The stores above have already said that storage is blocked or full.
  }
}
