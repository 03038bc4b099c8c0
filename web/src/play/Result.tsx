import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link } from "../app/Link";
import { shareText } from "../daily/share";
import { rankNote } from "../daily/standing";
import { catalog, type GameResult, type GameView, type Scoring } from "../engine/play";
import { recordAt } from "../storage/bests";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { counted, exactTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { Stars } from "../ui/Stars";
import { openPuzzle, startFree } from "./choose";
import type { Session } from "./session";

function Sum({
  view,
  extraMoves,
  scoring,
}: {
  view: GameView;
  extraMoves: number;
  scoring: Scoring;
}): JSX.Element {
  const terms = [
    ["Time", exactTime(view.timeMs)],
    [counted(extraMoves, "extra move"), `+ ${scoring.extraMovesMs / 1000} s`],
    [counted(view.hints, "hint"), `+ ${scoring.hintsMs / 1000} s`],
    ["Score", `= ${exactTime(scoring.totalMs)}`],
  ];
  return (
    <dl class="sum">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function NextGame({ view }: { view: GameView }): JSX.Element | null {
  const level =
    view.kind === "challenge" &&
    catalog.levels[catalog.levels.findIndex(({ mode }) => mode === view.mode) + 1];
  if (level)
    return (
      <Button onClick={() => openPuzzle(level.opening)}>{`${level.title}, ${level.discs} discs`}</Button>
    );
  if (view.kind !== "free") return null;
  if (view.isScattered)
    return (
      <Button icon="shuffle" onClick={() => startFree(view.discs, view.pegs.length, true)}>
        New deal
      </Button>
    );
  if (view.discs === catalog.discs[1]) return null;
  return (
    <Button onClick={() => startFree(view.discs + 1, view.pegs.length, false)}>
      Next: {view.discs + 1} discs
    </Button>
  );
}

interface ResultProps {
  session: Session;
  result: GameResult;
  /** Absent when the leaderboard is already in view. */
  onLeaderboard?(): void;
}

export function Result({
  session: { view, record, isJustWon },
  result,
  onLeaderboard,
}: ResultProps): JSX.Element {
  const { extraMoves, scoring } = result;
  const holdsPlace = result.places.some((place) => recordAt(place) === record);
  const headline = extraMoves === 0 ? "Perfect: the minimum!" : "Solved";
  const against = extraMoves === 0 ? "the fewest possible" : `${extraMoves} over the minimum`;
  const summary = `${counted(view.moves, "move")}, ${against}${scoring ? "" : `, in ${exactTime(view.timeMs)}`}.`;
  let note = holdsPlace ? "Your new best." : "";
  if (!view.counts) note = view.isAssisted ? "With help, so no record." : "";
  if (view.date) note = holdsPlace ? rankNote(view.date) : "Practice: only the day's first game ranks.";

  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isJustWon) return;
    element.current?.focus({ preventScroll: true });
    announce(
      `${headline} ${summary}${scoring ? ` ${counted(scoring.stars, "star")}, score ${exactTime(scoring.totalMs)}.` : ""}`,
    );
  }, [isJustWon, headline, summary, scoring]);

  return (
    <section
      ref={element}
      class={extraMoves === 0 ? "result perfect" : "result"}
      data-testid="result"
      aria-label="Result"
      tabIndex={-1}
    >
      <div>
        <h2>
          {headline} {scoring && <Stars count={scoring.stars} />}
        </h2>
        <p>
          {summary} <span role="status">{note}</span>
        </p>
      </div>
      {scoring && <Sum view={view} extraMoves={extraMoves} scoring={scoring} />}
      <div class="row">
        <Link href="?review" class="button primary">
          <Icon name="chart" />
          Review
        </Link>
        <NextGame view={view} />
        {view.date && holdsPlace && (
          <CopyButton icon="share" text={() => shareText(view)}>
            Share
          </CopyButton>
        )}
        {view.date && onLeaderboard && <Button onClick={onLeaderboard}>Ranks</Button>}
      </div>
    </section>
  );
}
