import type { Pegs, Step } from "./game";

/** A position to aim for, and the move that it makes way for. */
export interface HintAim {
  pegs: Pegs;
  step: Step;
  token: string;
}

/** The next move on a shortest way, and what it is for: the furthest aim first, and then the next on the way to it. */
export interface Hint {
  move: Step;
  aims: HintAim[];
}
