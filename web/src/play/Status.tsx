import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeStep } from "../board/speech";
import { dailyNote } from "../daily/standing";
import type { GameView } from "../engine/play";
import { progressOf, savesFor } from "../storage/saves";
import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { openGame } from "./session";

/** Brings back the game that a restart or a new puzzle pushed aside. */
export function ShelvedGame({ mode }: { mode: string }): JSX.Element | null {
  const { shelved } = savesFor(mode).value;
  const moves = useMemo(() => progressOf(shelved), [shelved]);
  if (!shelved) return null;
  return (
    <Button icon="undo" onClick={() => openGame(shelved)}>
      Back to your game of {counted(moves, "move")}
    </Button>
  );
}

/** Whether the way back belongs under the board. Later it is with the puzzle's other choices. */
export function isJustShelved(view: GameView): boolean {
  const shelvedAt = savesFor(view.mode).value.shelved?.savedAt ?? 0;
  return !view.hasStarted && !view.hint && Math.abs(Date.now() - shelvedAt) < 600_000;
}

function noteOn(view: GameView): string {
  if (view.date) return dailyNote(view.date);
  if (view.isScored) return `Three stars at ${view.minimum} moves, two up to ${view.twoStarMoves}.`;
  if (view.kind === "practice") return "Practice sets no record.";
  if (view.isScattered) return "A scattered start sets no record.";
  if (!view.counts) return "With help, this game no longer counts for records.";
  return view.hasStarted ? "" : "Tap or drag. Never put a disc on a smaller one.";
}

export function Status({ view }: { view: GameView }): JSX.Element {
  if (isJustShelved(view)) {
    return (
      <div class="status">
        <ShelvedGame mode={view.mode} />
      </div>
    );
  }
  return (
    <div class="status">
      <p>
        <b>
          {view.hint
            ? `Move ${describeStep(view.hint)}. ${view.movesLeft} to go.`
            : `Bring every disc to gold peg ${view.goal + 1}.`}
        </b>
        <small>{noteOn(view)}</small>
      </p>
    </div>
  );
}
