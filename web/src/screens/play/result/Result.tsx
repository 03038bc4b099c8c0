import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chime } from "../../../board/sound";
import type { GameView, Scoring } from "../../../engine/game";
import type { ShownGame } from "../../../state/board";
import { app } from "../../../state/current";
import { Button } from "../../../ui/Button";
import { type Figure, Figures } from "../../../ui/Figures";
import { exactTime } from "../../../ui/format";
import { isWide } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { announce } from "../../../ui/notices";
import { Sheet } from "../../../ui/Sheet";
import { Stars } from "../../../ui/Stars";
import { reviewLink } from "../../../views/game-names";
import { Link } from "../../../views/Link";
import { lossInBrief } from "../../../views/loss-words";
import { byCost, lossesOf } from "../../../views/losses";
import { t } from "../../../words/words";
import { NewRace } from "./NewRace";
import { type NextStep, nextStepAfter } from "./next-step";
import "./result.css";

function Sum({ view, scoring, scoreMs }: { view: GameView; scoring: Scoring; scoreMs: number }): JSX.Element {
  // An earlier release's server may have stored a score that the record does not add up to.
  if (scoreMs !== scoring.totalMs) return <Figures look="sum" of={[[t("Score"), exactTime(scoreMs)]]} />;
  const added = (ms: number): string => t("+ {seconds} s", { seconds: ms / 1000 });
  const terms: Figure[] = [
    [t("Time"), exactTime(view.timeMs)],
    [
      t("{moves, plural, one {# extra move} other {# extra moves}}", { moves: view.result?.extraMoves ?? 0 }),
      added(scoring.extraMovesMs),
    ],
    [t("{hints, plural, one {# hint} other {# hints}}", { hints: view.hints }), added(scoring.hintsMs)],
    [t("Score"), `= ${exactTime(scoreMs)}`],
  ];
  return <Figures look="sum" of={terms} />;
}

function MainButton({ step, id }: { step: NextStep; id: string }): JSX.Element | null {
  if (step.kind === "onward") return null;
  if (step.kind === "again") {
    return (
      <Button look="primary" onClick={() => app.chooser.restart()}>
        {step.label}
      </Button>
    );
  }
  return (
    <Link href={step.kind === "lesson" ? `?learn=${step.name}` : reviewLink(id, true)} class="button primary">
      {step.kind === "lesson" ? step.title : t("See why")}
    </Link>
  );
}

/** On a small screen these take the place of the controls, which a finished game has little use for. */
function Tools({ shown: { id = "", record, view }, look }: { shown: ShownGame; look?: "tool" }): JSX.Element {
  const [isRaceShown, setRaceShown] = useState(false);
  const isLevel = view.kind === "level";
  return (
    <>
      {(look || isLevel) && app.chooser.canRestart() && (
        <Button look={look} icon="restart" onClick={() => app.chooser.restart()}>
          {isLevel ? t("Retry") : t("Restart")}
        </Button>
      )}
      {!app.rooms.hidesMinimumOf(view) && (
        <>
          <Link href={reviewLink(id, Boolean(view.result?.extraMoves))} class={`button ${look ?? ""}`}>
            <Icon name="chart" />
            {t("button that opens the review of a game::Review")}
          </Link>
          <Button look={look} icon="flag" onClick={() => setRaceShown(true)}>
            {t("Race a friend")}
          </Button>
        </>
      )}
      {isRaceShown && (
        <Sheet title={t("Race a friend")} onClose={() => setRaceShown(false)}>
          <NewRace id={id} record={record} />
        </Sheet>
      )}
    </>
  );
}

function summaryOf({ moves, result, kind, timeMs }: GameView, isHidden: boolean): string {
  const { extraMoves = 0, scoring } = result ?? {};
  const isUntimed =
    scoring || isHidden || kind === "level" || kind === "practice" || app.settings.value.hidesClock;
  const values = { moves, extraMoves, time: exactTime(timeMs) };
  if (extraMoves === 0)
    return isUntimed
      ? t("{moves, plural, one {# move} other {# moves}}, the fewest possible.", values)
      : t("{moves, plural, one {# move} other {# moves}}, the fewest possible, in {time}.", values);
  if (isHidden)
    return t("{moves, plural, one {# move} other {# moves}}, and it can be done in fewer.", values);
  return isUntimed
    ? t("{moves, plural, one {# move} other {# moves}}, {extraMoves} over the minimum.", values)
    : t("{moves, plural, one {# move} other {# moves}}, {extraMoves} over the minimum, in {time}.", values);
}

interface ResultProps {
  shown: ShownGame;
  note: ComponentChildren;
  /** The leaderboard's score, where there is one. */
  scoreMs?: number;
  /** The mode's own way on, with the look that it should have. */
  onward(look?: "primary"): ComponentChildren;
  /** Whether that is the main button however the game went. */
  leadsOnward?: boolean;
  /** Figures of the mode's own. */
  figures?: (Figure | false)[];
  /** One more for a small screen. */
  tool?: ComponentChildren;
}

export function Result(props: ResultProps): JSX.Element {
  const { shown, note, scoreMs, onward, leadsOnward, figures, tool } = props;
  const { view, id = "", isJustWon } = shown;
  const { extraMoves = 0, scoring } = view.result ?? {};
  const isHidden = app.rooms.hidesMinimumOf(view);
  const stars = isHidden ? null : view.result?.stars;
  const isPerfect = extraMoves === 0 && !view.hasUsedAi;
  const headline = isPerfect
    ? isHidden
      ? t("This cannot be bettered!")
      : t("Perfect: the minimum!")
    : view.hasUsedAi
      ? t("Solved with the AI's help")
      : t("headline of a finished game::Solved");
  const summary = summaryOf(view, isHidden);
  const [loss] = extraMoves > 0 && !isHidden ? byCost(lossesOf(shown.record) ?? []) : [];
  const step: NextStep = leadsOnward ? { kind: "onward" } : nextStepAfter(view);

  const element = useRef<HTMLElement>(null);
  // At once: a frame later, the focus would be taken from a field that the player has gone on to.
  useLayoutEffect(() => {
    if (!isJustWon) return;
    element.current?.focus({ preventScroll: true });
    if (isPerfect) chime();
    const earned = stars && t("{stars, plural, one {# star} other {# stars}}.", { stars });
    const score = scoring && t("Score {score}.", { score: exactTime(scoring.totalMs) });
    announce([headline, summary, earned, score].filter(Boolean).join(" "));
  }, [isJustWon, isPerfect, headline, summary, scoring, stars]);

  return (
    <>
      <section
        ref={element}
        class={isPerfect ? "result perfect" : "result"}
        data-testid="result"
        aria-label={t("Result")}
        tabIndex={-1}
      >
        <div>
          <h2>
            {headline} {stars && <Stars count={stars} />}
          </h2>
          <p>
            {summary} <span role="status">{note}</span>
          </p>
          <p class="why" role="status" data-testid="why">
            {loss && lossInBrief(loss)}
          </p>
        </div>
        {figures && <Figures look="sum standing" of={figures} />}
        {scoring && <Sum view={view} scoring={scoring} scoreMs={scoreMs ?? scoring.totalMs} />}
        <div class="row">
          <MainButton step={step} id={id} />
          {onward(step.kind === "onward" ? "primary" : undefined)}
          {isWide.value && <Tools shown={shown} />}
        </div>
      </section>
      {!isWide.value && (
        <div class="controls">
          <Tools shown={shown} look="tool" />
          {tool}
        </div>
      )}
    </>
  );
}
