import type { Step } from "../engine/play";
import { counted } from "../ui/format";

export function describePeg(
  peg: number,
  discs: readonly number[],
  isGoal: boolean,
  isLifted: boolean,
): string {
  const top = `disc ${discs.at(-1)} ${isLifted ? "lifted" : "on top"}`;
  const holds = discs.length === 0 ? "empty" : `${counted(discs.length, "disc")}, ${top}`;
  return `Peg ${peg + 1}, ${holds}${isGoal ? ", the goal" : ""}`;
}

export function describeStep({ disc, from, to }: Step): string {
  return `disc ${disc} from peg ${from + 1} to peg ${to + 1}`;
}
