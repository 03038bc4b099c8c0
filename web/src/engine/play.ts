import url from "@wasm/play.wasm?url";
import { type Call, loadModule } from "./module";

/** For each peg, its discs from bottom to top. Pegs are indexed from 0. */
export type Pegs = readonly (readonly number[])[];

export interface Step {
  disc: number;
  from: number;
  to: number;
}

export type Action = "move" | "ai" | "hint" | "undo" | "redo";
export type ModeKind = "free" | "practice" | "challenge" | "daily";

export interface Scoring {
  stars: number;
  extraMovesMs: number;
  hintsMs: number;
  totalMs: number;
}

export interface GameResult {
  extraMoves: number;
  scoring: Scoring | null;
  /** The places among the player's best games that this one competes for. */
  places: string[];
}

export interface GameView {
  mode: string;
  kind: ModeKind;
  title: string;
  date: string | null;
  link: string;
  /** The record of this game before anything was played. */
  opening: string;
  discs: number;
  isScattered: boolean;
  isScored: boolean;
  allowsUndo: boolean;
  allowsAi: boolean;
  pegs: Pegs;
  /** For each peg, where its top disc may go. */
  targets: Pegs;
  goal: number;
  moves: number;
  minimum: number;
  twoStarMoves: number;
  hints: number;
  timeMs: number;
  hasStarted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canRestart: boolean;
  isAssisted: boolean;
  counts: boolean;
  hint: Step | null;
  movesLeft: number | null;
  result: GameResult | null;
}

export interface Catalog {
  /** The least and the most. */
  discs: [number, number];
  pegs: [number, number];
  presets: { title: string; discs: number; pegs: number }[];
  levels: GameView[];
  hintMs: number;
  extraMoveMs: number;
}

export interface Day {
  date: string;
  record: string;
  msLeft: number;
  /** The earliest date whose Daily may still be taken up. */
  oldestOpen: string;
}

let call: Call;
export let catalog: Catalog;

export async function loadEngine(): Promise<void> {
  call = await loadModule(url);
  catalog = call("catalog");
}

/** The other half of src/wasm/play_module.cpp. A record is text that only the core reads. */
export const engine = {
  deal: (link: URLSearchParams): string => call("deal", ...[...link].filter(([name]) => name).flat()),
  scatter: (discs: number, pegs: number): string => call("scatter", discs, pegs, randomSeed()),
  day: (now: number): Day => call("day", Math.floor(now)),
  streak: (now: number, dates: string[]): number => call("streak", Math.floor(now), dates.join(" ")),
  playerName: (text: string): string => call("name", text),
  inspect: (record: string): GameView => call("inspect", record),
  takesPlace: (place: string, record: string, holder = ""): boolean =>
    call("takesPlace", place, record, holder),
  begin: (record: string): GameView => call("begin", record),
  act: (action: Action, clockMs: number, from = 0, to = 0): { view: GameView; appended: string } =>
    call("act", action, Math.floor(clockMs), from, to),
};

export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
