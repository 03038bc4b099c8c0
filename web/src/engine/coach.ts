import type { Pegs, Step } from "./game";

/** docs/coach.md defines it, and src/coach/reason.h the codes. Moves count from 1. */
export interface Loss {
  move: number;
  first: number;
  last: number;
  cost: number;
  /** The key move of the loss that this one was on the way to. */
  leadsTo: number | null;
  /** The key move as it was played, the better way's, and the move that the stretch prepared. */
  step: Step;
  better: Step | null;
  purpose: Step | null;
  /** The game's goal peg, if it has one. */
  goal: number | null;
  need: "home" | "frees" | "makesRoom" | "aside";
  fault: "cameBack" | "wentRound" | "detour" | "shortcut" | "stopover" | "misplaced" | "disturbed";
  target: number;
  parked: Step;
  clue:
    | "none"
    | "blocks"
    | "covers"
    | "farFromEnd"
    | "buried"
    | "unneeded"
    | "farFromStart"
    | "occupied"
    | "waits";
  other: number;
  peg: number;
  busier: number;
  isLap: boolean;
}

/** What could have been played instead of a loss: `Retry` in src/coach/retry.h. */
export interface BetterWay {
  /** How many of the game's moves come before it. */
  fork: number;
  /** From the fork on. */
  positions: Pegs[];
  /** How many moves from the fork show the difference best. */
  playedShown: number;
  betterShown: number;
  /** The opening of the practice that starts at the fork. */
  retry: string | null;
  isWholePuzzle: boolean;
}
