import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isTyping } from "../board/input";
import { describeStep } from "../board/speech";
import { catalog, type GameView } from "../engine/play";
import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { announce } from "../ui/notices";
import { aiSpeed, aiState, nextAiSpeed, pauseAi, playAi, stepAi } from "./ai";
import { restart } from "./choose";
import { act, session } from "./session";

function takeOver(action: "undo" | "redo" | "hint"): void {
  pauseAi();
  const isDone = act(action) === null;
  const view = session.value?.view;
  if (!isDone || !view) return;
  if (view.hint) announce(`Hint: move ${describeStep(view.hint)}. It is lifted.`);
  else announce(`${action === "undo" ? "Undone" : "Redone"}. ${counted(view.moves, "move")}.`);
}

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping(event)) return;
  event.preventDefault();
  if (!event.repeat) takeOver(event.shiftKey ? "redo" : "undo");
}

type ControlsProps = Pick<
  GameView,
  "canUndo" | "canRedo" | "canRestart" | "allowsUndo" | "allowsAi" | "isScored"
> & { isOver: boolean };

/** Given only what it shows, since a component that reads a signal is skipped while its props stay the same. */
export function Controls(view: ControlsProps): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  const { isOver } = view;
  const startAgain = (): void => {
    restart();
    announce("Restarted.");
  };
  return (
    <div class="controls">
      <Button look="tool" icon="undo" isDisabled={!view.canUndo} onClick={() => takeOver("undo")}>
        Undo
      </Button>
      {view.allowsUndo && (
        <Button look="tool" icon="redo" isDisabled={!view.canRedo} onClick={() => takeOver("redo")}>
          Redo
        </Button>
      )}
      <Button look="tool" icon="restart" isDisabled={!view.canRestart} onClick={startAgain}>
        Restart
      </Button>
      <Button look="tool" icon="hint" isDisabled={isOver} onClick={() => takeOver("hint")}>
        {view.isScored ? `Hint +${catalog.hintMs / 1000}\u00A0s` : "Hint"}
      </Button>
      {view.allowsAi && (
        <Button
          look="tool"
          icon="solve"
          isDisabled={isOver}
          isActive={aiState.value === "playing"}
          onClick={playAi}
        >
          Solve
        </Button>
      )}
    </div>
  );
}

export function AiBar({ view }: { view: GameView }): JSX.Element {
  const isPlaying = aiState.value === "playing";
  const step = (): void => {
    stepAi();
    announce(`${counted(session.value?.view.movesLeft ?? 0, "move")} left.`);
  };
  return (
    <div class="status ai">
      <Button
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        onClick={isPlaying ? pauseAi : playAi}
      />
      <Button icon="step" label="Step" onClick={step} />
      <Button label={`Speed ${aiSpeed.value}×`} onClick={nextAiSpeed}>
        {aiSpeed.value}×
      </Button>
      <p>
        <b data-testid="moves-left">{counted(view.movesLeft ?? 0, "move")} left</b>
        <small>Not counted for records</small>
      </p>
    </div>
  );
}
