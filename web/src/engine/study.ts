import url from "@wasm/study.wasm?url";
import { type Call, loadModule } from "./module";
import type { Pegs, Step } from "./play";

export type Point = readonly [number, number];
export type Moves = readonly (readonly [from: number, to: number])[];

export interface GradedMove {
  step: Step;
  wasted: number;
  better: Step | null;
  timeMs: number | null;
}

/** A position that a game passed through, with the move that led to it. */
export interface Stop {
  pegs: Pegs;
  left: number;
  move: GradedMove | null;
  point: Point | null;
  /** A link to practise from here. */
  retry: string | null;
}

export interface Review {
  discs: number;
  goal: number;
  minimum: number;
  wasted: number;
  stops: [Stop, ...Stop[]];
}

export interface Verdict {
  verdict: "optimal" | "solved" | "unfinished" | "illegal";
  summary: string;
  findings: string[];
  reading: string[];
  review: Review;
}

/** What a user has said of a solution's puzzle. An empty field is left to the checker. */
export interface Given {
  discs: string;
  pegs: string;
  start: string;
  goal: string;
}

export interface Scene {
  pegs: Pegs;
  subject: number[];
  caption: string;
}

export interface Moment extends Scene {
  line: number;
  stack: { discs: number; from: number; to: number; spare: number }[];
  moves: number;
}

export interface Arrangement {
  pegs: Pegs;
  goal: number;
  notation: string;
  minimum: number;
  link: string | null;
}

export interface Split {
  choices: { parked: number; moves: number; isBest: boolean }[];
  scenes: Scene[];
}

let call: Call;

export async function loadStudy(): Promise<void> {
  call ??= await loadModule(url);
}

const written = (moves: Moves): string => moves.map((move) => move.join("")).join(" ");

/** The other half of src/wasm/study_module.cpp. */
export const study = {
  review: (record: string): { review: Review; code: string } => call("review", record),
  readReplay: (code: string): string => call("readReplay", code),
  check: (file: Uint8Array | string, given: Given): Verdict =>
    call("check", given.discs, given.pegs, given.start, given.goal, file),
  arrange: (pegs: number, goal: number, places: number[]): Arrangement =>
    call("arrange", pegs, goal, places.join("")),
  recursion: (discs: number): { program: string[]; moments: Moment[] } => call("recursion", discs),
  count: (discs: number): { moves: string; movesForOneFewer: string; time: string; pegs: Pegs } =>
    call("count", discs),
  alternate: (
    discs: number,
    moves: Moves,
  ): { pegs: Pegs; prompt: string; circle: string; isFinished: boolean } =>
    call("alternate", discs, written(moves)),
  gather: (discs: number, seed: number): Scene[] => call("gather", discs, seed),
  split: (discs: number): Split => call("split", discs),
  map: (discs: number): { lines: [Point, Point][]; towers: [Point, Point, Point] } => call("map", discs),
  explore: (discs: number, moves: Moves): { pegs: Pegs; path: Point[]; left: number } =>
    call("explore", discs, written(moves)),
};
