/** The module that every game needs: src/wasm/play_module.cpp. */

import type { BetterWay, Loss } from "./coach";
import type { Action, FreePlay, GameView, Pegs, Replayed, Terms } from "./game";
import type { Hint, HintAim } from "./hint";
import { type Call, startModule } from "./module";
import type { Point, Review } from "./review";

export interface Level {
  mode: string;
  discs: number;
  pegs: number;
  minimum: number;
  opening: string;
  starsPlace: string;
  scorePlace: string;
}

export interface Tower {
  discs: number;
  pegs: number;
  rules: string;
  place: string;
}

export interface Catalog {
  /** The least and the most. */
  discs: [number, number];
  pegs: [number, number];
  /** The least that Free play offers. */
  usualDiscs: number;
  /** On a worksheet. */
  mostPuzzles: number;
  presets: { name: string; discs: number; pegs: number }[];
  levels: Level[];
  /** Those of Free play that have a best. */
  towers: Tower[];
  /** The most that a clock can show. */
  longestMs: number;
  /** The classic ones first. */
  rules: { name: string; mostDiscs: number }[];
  hintMs: number;
  extraMoveMs: number;
}

export interface Day {
  date: string;
  /** Of its Daily. */
  number: number | null;
  msLeft: number;
}

export interface Streaks {
  current: number;
  best: number;
}

/** In the notation of docs/formats.md. */
export interface WrittenPuzzle {
  rules: string;
  start: string;
  goal: string;
}

export interface Chapter {
  name: string;
  /** The id of its endless puzzles. */
  endless: string;
  levels: { id: string; minimum: number; start: Pegs; goal: number | null }[];
}

/** What each function answers. A test holds real replies against this. */
export interface PlayReplies {
  catalog: Catalog;
  deal: string;
  dealFree: string;
  day: Day;
  daily: string;
  lastChance: number;
  streak: Streaks;
  name: string;
  inspect: Replayed;
  act: { gained: string; view: GameView };
  terms: Terms;
  ladder: Chapter[];
  path: string[];
  endless: string;
  puzzleOf: WrittenPuzzle & { link: string };
  roomOpening: string;
  review: { review: Review; view: GameView; code: string };
  beginExplaining: null;
  explainMore: Loss[] | null;
  betterWay: BetterWay;
  hint: Hint;
  isStuck: boolean;
  readReplay: string;
  map: { lines: [Point, Point][]; towers: [Point, Point, Point] };
}

let call: Call<PlayReplies>;
let knownCatalog: Catalog;
/** Every list asks for these, of every game. */
const knownTerms: Record<string, Terms> = {};

export async function startEngine(module: BufferSource): Promise<void> {
  call = await startModule(module);
  knownCatalog = call("catalog");
}

export const catalog = (): Catalog => knownCatalog;

export const engine = {
  deal: (link: URLSearchParams): string => call("deal", ...[...link].filter(([name]) => name).flat()),
  dealFree: ({ discs, pegs, rules, isScattered, hasPicture }: FreePlay): string =>
    call("dealFree", discs, pegs, rules, Number(isScattered), Number(hasPicture), randomSeed()),
  day: (now: number): Day => call("day", Math.floor(now)),
  daily: (date: string): string => call("daily", date),
  /** The instant from which the server no longer takes a day's try. */
  lastChance: (date: string, attemptOpenedAt?: number): number =>
    call("lastChance", date, attemptOpenedAt ?? ""),
  streak: (now: number, dates: string[]): Streaks => call("streak", Math.floor(now), dates.join(" ")),
  playerName: (text: string): string => call("name", text),
  inspect: (record: string): Replayed => call("inspect", record),
  act(record: string, action: Action, clockMs: number, from = 0, to = 0): Replayed {
    const { gained, view } = call("act", action, Math.floor(clockMs), from, to, record);
    return { record: record + gained, view };
  },
  terms(mode: string, isEntered: boolean): Terms {
    const key = `${isEntered} ${mode}`;
    knownTerms[key] ??= call("terms", mode, Number(isEntered));
    return knownTerms[key];
  },
  ladder: (): Chapter[] => call("ladder"),
  path: (): string[] => call("path"),
  endless: (chapter: number, seed: number): string => call("endless", chapter, seed),
  puzzleOf: (record: string): PlayReplies["puzzleOf"] => call("puzzleOf", record),
  roomOpening: ({ kind, id, rules, start, goal }: WrittenPuzzle & { kind: string; id: string }): string =>
    call("roomOpening", kind, id, rules, start, goal),
  review: (record: string): PlayReplies["review"] => call("review", record),
  /** One game at a time. */
  beginExplaining: (record: string): null => call("beginExplaining", record),
  explainMore: (): Loss[] | null => call("explainMore"),
  betterWay: ({ move }: Loss, record: string): BetterWay => call("betterWay", move, record),
  hint: (record: string, held?: HintAim): Hint => call("hint", held?.token ?? "", record),
  isStuck: (record: string): boolean => call("isStuck", record),
  readReplay: (code: string): string => call("readReplay", code),
  map: (discs: number): PlayReplies["map"] => call("map", discs),
};

export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
