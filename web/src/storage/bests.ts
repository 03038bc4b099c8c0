import { engine, type GameView } from "../engine/play";
import { eachField, text } from "./shape";
import { Store } from "./store";

/** Whole game records, by the place that each holds. The core names the places and says who takes one. */
type Places = Record<string, string>;

function merge(own: Places, other: Places): Places {
  const better = Object.entries(other).filter(([place, record]) =>
    engine.takesPlace(place, record, own[place]),
  );
  return { ...own, ...Object.fromEntries(better) };
}

function read(value: unknown): Places {
  return eachField(value, (record, place) => {
    if (!engine.takesPlace(place, text(record))) throw new Error(`the game kept as "${place}" is not one`);
    return text(record);
  });
}

export const bests = new Store<Places>("hanoi.bests", { title: "records", empty: {}, read, merge });
/** Apart from the rest, since it grows by a game a day and only the Daily needs it. */
export const history = new Store<Places>("hanoi.history", { title: "Daily history", empty: {}, read, merge });

const dailyPrefix = "daily ";
const storeFor = (place: string): Store<Places> => (place.startsWith(dailyPrefix) ? history : bests);

export const places = {
  free: (discs: number, pegs: number): string => `free ${discs} ${pegs}`,
  stars: (mode: string): string => `${mode} stars`,
  score: (mode: string): string => `${mode} score`,
  daily: (date: string): string => dailyPrefix + date,
};

export function recordAt(place: string): string | undefined {
  const held = storeFor(place).value;
  return Object.hasOwn(held, place) ? held[place] : undefined;
}

const views = new Map<string, GameView>();

export function gameAt(place: string): GameView | undefined {
  const record = recordAt(place);
  if (record && !views.has(record)) views.set(record, engine.inspect(record));
  return views.get(record ?? "");
}

export function offer(place: string, record: string): void {
  storeFor(place).update((own) => merge(own, { [place]: record }));
}

/** Newest first. */
export function finishedDates(): string[] {
  return Object.keys(history.value)
    .map((place) => place.slice(dailyPrefix.length))
    .sort()
    .reverse();
}
