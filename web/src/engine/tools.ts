/** The module of the checker, setting up and the lessons: src/wasm/tools_module.cpp. */

import type { Aim, Pegs, Step } from "./game";
import { type Call, startModule } from "./module";
import type { Illegal, Point, Review } from "./review";

export type Moves = readonly (readonly [from: number, to: number])[];

export interface Verdict {
  verdict: "optimal" | "solved" | "unfinished" | "illegal";
  summary: string;
  findings: string[];
  reading: string[];
  /** Another puzzle that the moves solve whole, if the page can check it, and the finding that says so. */
  solves: Given | null;
  otherPuzzle: string;
  illegal: Illegal | null;
  review: Review;
}

/** One file's verdict among many. */
export interface VerdictRow {
  verdict: Verdict["verdict"] | "unreadable";
  moves: number | null;
  minimum: number | null;
  /** What the file calls its pegs, if only a name can say which is the goal. */
  pegNames: string[];
  remark: string;
  /** Lines as the command line prints them. */
  json: string;
  csvHeader: string;
  csv: string;
}

/** The puzzle that a solution is checked against. */
export interface Given {
  discs: number;
  pegs: number;
  rules: string;
  /** A position, in the place of `discs` and `pegs`. */
  start: string;
  /** A peg's number or its name in the file. None is the last peg. */
  goal: string;
  /** A position, in the place of `goal`. */
  picture: string;
}

export interface Scene {
  pegs: Pegs;
  subject: number[];
}

/** src/teach/walkthrough.h. The last scene's task is none. */
export interface ReasonedScene extends Scene {
  task: "gather" | "park" | "moveRest" | "bringBack" | "none";
  errands: { disc: number; peg: number }[];
}

export interface Moment extends Scene {
  /** Of the program, or -1 once it has ended. */
  line: number;
  stack: { discs: number; from: number; to: number; spare: number }[];
  moves: number;
}

export interface Arrangement {
  start: Pegs;
  goal: Pegs;
  aim: Aim;
  notation: string;
  minimum: number;
  link: string | null;
}

export interface Split {
  choices: { parked: number; moves: number; isBest: boolean }[];
  scenes: ReasonedScene[];
}

/** src/teach/guided_tower.h. */
export interface Explored {
  pegs: Pegs;
  path: Point[];
  left: number;
  minimum: number;
  aim: { pegs: Pegs; step: Step; isReached: boolean } | null;
  hint: Step | null;
}

/** src/teach/one_piece.h. `fault` is that of the last answer. */
export interface OnePiece {
  pegs: Pegs;
  stage: "aside" | "largest" | "onTop" | "done";
  fault: "none" | "stays" | "takesTarget" | "notTarget";
  largest: number;
  target: number;
  moves: number;
  rounds: number;
}

/** What each function answers. A test holds real replies against this. */
export interface ToolsReplies {
  check: Verdict;
  checkRow: VerdictRow;
  statedPuzzle: Given | null;
  arrange: Arrangement;
  recursion: Moment[];
  /** In digits, since they pass 2⁵³. */
  count: { moves: string; movesForOneFewer: string; pegs: Pegs };
  alternate: { pegs: Pegs; moves: number; isSmallestDue: boolean; circle: string; isFinished: boolean };
  gather: ReasonedScene[];
  split: Split;
  explore: Explored;
  onePiece: OnePiece;
}

let call: Call<ToolsReplies>;

export async function startTools(module: BufferSource): Promise<void> {
  call = await startModule(module);
}

const fieldsOf = ({ discs, pegs, start, goal, picture, rules }: Given): (number | string)[] => [
  discs,
  pegs,
  start,
  picture.trim() || goal,
  rules,
];
const written = (moves: Moves): string => moves.map((move) => move.join("")).join(" ");

export const tools = {
  check: (text: string, given: Given): Verdict => call("check", ...fieldsOf(given), "", text),
  checkRow: (file: { name: string; text: string }, given: Given): VerdictRow =>
    call("checkRow", ...fieldsOf(given), file.name, file.text),
  /** That of a game record, a replay link or the JSON of `hanoi solve`. */
  statedPuzzle: (text: string): Given | null => call("statedPuzzle", text),
  /** The start and the goal are the peg of each disc, from the smallest. */
  arrange: (setup: { pegs: number; rules: string; start: number[]; goal: number[] }): Arrangement =>
    call("arrange", setup.pegs, setup.rules, setup.start.join(""), setup.goal.join("")),
  recursion: (discs: number): ToolsReplies["recursion"] => call("recursion", discs),
  count: (discs: number): ToolsReplies["count"] => call("count", discs),
  alternate: (discs: number, moves: Moves): ToolsReplies["alternate"] =>
    call("alternate", discs, written(moves)),
  gather: (discs: number, seed: number): ReasonedScene[] => call("gather", discs, seed),
  split: (discs: number): Split => call("split", discs),
  onePiece: (round: number, answers: number[]): OnePiece => call("onePiece", round, answers.join("")),
  explore: (discs: number, moves: Moves): ToolsReplies["explore"] => call("explore", discs, written(moves)),
};
