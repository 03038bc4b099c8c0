import { engine, type GameView } from "../engine/play";
import { finishedDates } from "../storage/bests";
import { counted, exactTime } from "../ui/format";
import { serverNow } from "./today";

export const streak = (): number => engine.streak(serverNow(), finishedDates());

/** It gives away no position and no move. */
export function shareText({ date, result, hints }: GameView): string {
  const extra = result?.extraMoves ? `+${counted(result.extraMoves, "move")}` : "perfect";
  return [
    `Hanoi Daily ${date}`,
    `${"★".repeat(result?.scoring?.stars ?? 0).padEnd(3, "☆")} ${exactTime(result?.scoring?.totalMs ?? 0)}`,
    `${extra}, ${counted(hints, "hint")}, streak ${streak()}`,
    new URL("?daily", location.href).href,
  ].join("\n");
}
