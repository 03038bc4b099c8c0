/** Discs and pegs are both numbers, so a sentence draws each number as it looks on the board. */

import type { JSX } from "preact";
import type { Step } from "../engine/game";
import { stainOf } from "./Disc";
import "./marks.css";

/** A value for `rich`. It reads, and is copied, as the plain number. */
export const discMark = (disc: number): JSX.Element => (
  <span class="disc-mark" style={{ backgroundColor: stainOf(disc) }}>
    <span>{disc}</span>
  </span>
);

/** Takes the peg's index from 0, as the core gives it, and the goal's. */
export const pegMark = (peg: number, goal?: number | null): JSX.Element => (
  <span class={peg === goal ? "peg-mark goal" : "peg-mark"}>{peg + 1}</span>
);

export const stepMarks = (
  { disc, from, to }: Step,
  goal?: number | null,
): Record<"disc" | "from" | "to", JSX.Element> => ({
  disc: discMark(disc),
  from: pegMark(from, goal),
  to: pegMark(to, goal),
});
