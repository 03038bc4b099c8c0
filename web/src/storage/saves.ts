import { engine } from "../engine/play";
import { count, fields, optional, text } from "./shape";
import { Store } from "./store";

export interface Save {
  record: string;
  /** The clock, which may be past the record's last event, and the device's time when it read so. */
  clockMs: number;
  savedAt: number;
}

/** A mode's game, and the unfinished one that it pushed aside. */
export interface Saves {
  game?: Save;
  shelved?: Save;
}

/** Moves in a game that is worth coming back to, or 0. */
export function progressOf(save: Save | undefined): number {
  const view = save && engine.inspect(save.record);
  return view && !view.result ? view.moves : 0;
}

/** A game of a few moves never pushes a long one off the shelf. */
function shelve(saves: Saves, displaced: Save | undefined): Save | undefined {
  const longGame = 10;
  const moves = progressOf(displaced);
  return moves > 0 && moves >= Math.min(longGame, progressOf(saves.shelved)) ? displaced : saves.shelved;
}

/** Any game that `game` does not carry on is shelved, whether a restart ended it or another tab is playing it. */
export function withGame(saves: Saves, game: Save): Saves {
  if (game.record.startsWith(saves.game?.record ?? "")) return { ...saves, game };
  const isBack = saves.shelved && game.record.startsWith(saves.shelved.record);
  return { game, shelved: shelve(isBack ? {} : saves, saves.game) };
}

function merge(own: Saves, other: Saves): Saves {
  const isHeld = (save: Save | undefined): boolean =>
    [own.game, own.shelved].some((held) => held?.record.startsWith(save?.record ?? ""));
  const [game, shelved] = [other.game, other.shelved].map((save) => (isHeld(save) ? undefined : save));
  const takesOver = game && (progressOf(own.game) === 0 || game.record.startsWith(own.game?.record ?? ""));
  const spares = [own.shelved, takesOver ? undefined : game, shelved].filter((save) => progressOf(save) > 0);
  return {
    game: takesOver ? game : own.game,
    shelved: spares.sort((a, b) => progressOf(b) - progressOf(a))[0],
  };
}

const stores = new Map<string, Store<Saves>>();

export function savesFor(mode: string): Store<Saves> {
  const readSave = (value: unknown): Save => {
    const { record, clockMs, savedAt } = fields(value);
    if (engine.inspect(text(record)).mode !== mode) throw new Error("it is a game of another mode");
    return { record: text(record), clockMs: count(clockMs), savedAt: count(savedAt) };
  };
  const read = (value: unknown): Saves => ({
    game: optional(fields(value).game, readSave),
    shelved: optional(fields(value).shelved, readSave),
  });
  const store =
    stores.get(mode) ??
    new Store(`hanoi.game.${mode.replace(" ", "-")}`, { title: "saved game", empty: {}, read, merge });
  stores.set(mode, store);
  return store;
}
