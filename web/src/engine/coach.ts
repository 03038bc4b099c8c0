import type { Pegs, Step } from "./game";

/** docs/coach.md defines it, and src/coach/reason.h the codes. Moves count from 1. */
export interface Loss {
  move: number;
  first: number;
  last: number;
  cost: number;
  /** The key move as it was played, the better way's, and the move that the stretch prepared. */
  step: Step;
  better: Step | null;
  purpose: Step | null;
  /** The better position. */
  ghosts: Pegs;
  aim: "home" | "way" | "own";
  fault:
    | "cameBack"
    | "wentRound"
    | "detour"
    | "wentBack"
    | "straight"
    | "away"
    | "stopover"
    | "tooSoon"
    | "parked";
  target: number;
  parked: Step;
  clue: "slow" | "far" | "needed" | "unmoved" | "blocks" | "covers";
  other: number;
  /** Only the core reads these two. */
  stretch: string;
  via: string;
  /** The opening of the stretch as a puzzle of its own. */
  retry: string | null;
}

/** A move, and the position that it leads to. */
export interface Frame {
  step: Step;
  pegs: Pegs;
}
