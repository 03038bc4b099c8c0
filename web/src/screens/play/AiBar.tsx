import type { JSX } from "preact";
import { stepBetween, stepValues } from "../../board/speech";
import type { GameView } from "../../engine/game";
import { app } from "../../state/current";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { t } from "../../words/words";
import { solve } from "./Controls";

export function AiBar({ view }: { view: GameView }): JSX.Element {
  const isPlaying = app.ai.state.value === "playing";
  const step = (): void => {
    const before = app.board.shown.peek()?.view ?? view;
    app.ai.step();
    const { pegs, movesLeft } = app.board.shown.peek()?.view ?? view;
    const moved = stepBetween(before.pegs, pegs);
    if (moved)
      announce(
        t(
          "Moved disc {disc} from peg {from} to peg {to}. {moves, plural, one {# move left} other {# moves left}}.",
          { ...stepValues(moved), moves: movesLeft ?? 0 },
        ),
      );
  };
  const pause = (): void => {
    app.ai.pause();
    announce(
      t("Solve is paused. {moves, plural, one {# move left} other {# moves left}}.", {
        moves: app.board.shown.peek()?.view.movesLeft ?? 0,
      }),
    );
  };
  return (
    <div class="status ai">
      <Button
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? t("Pause") : t("button that starts playback::Watch")}
        onClick={isPlaying ? pause : solve}
      />
      <Button icon="step" label={t("button that shows one more move::Step")} onClick={step} />
      <Button label={t("Speed {speed}×", { speed: app.ai.speed.value })} onClick={() => app.ai.nextSpeed()}>
        {app.ai.speed.value}×
      </Button>
      <p>
        <b data-testid="moves-left">
          {t("{moves, plural, one {# move left} other {# moves left}}", { moves: view.movesLeft ?? 0 })}
        </b>
      </p>
      <Button look="quiet" icon="close" label={t("Close Solve")} onClick={() => app.ai.stop()} />
    </div>
  );
}
