import type { JSX } from "preact";
import { engine } from "../../../engine/play";
import type { Review } from "../../../engine/review";
import { app } from "../../../state/current";
import { type DayGame, datedLink, dayGameOf, todaysLink } from "../../../state/day-games";
import { scoreOf } from "../../../state/records";
import type { KeptGame } from "../../../storage/game";
import { CopyButton } from "../../../ui/CopyButton";
import { dayName, details, exactTime, range } from "../../../ui/format";
import { t } from "../../../words/words";

const squareCount = 8;

/** A square for each stretch of the game: green if it wasted nothing, yellow up to 2 moves, and red beyond. */
function squaresOf({ stops: [, ...stops] }: Review): string {
  const square = (part: number): string => {
    const inPart = stops.filter((_, at) => Math.floor((at * squareCount) / stops.length) === part);
    const wasted = inPart.reduce((sum, { move }) => sum + (move?.wasted ?? 0), 0);
    return wasted === 0 ? "🟩" : wasted <= 2 ? "🟨" : "🟥";
  };
  return range(0, squareCount - 1)
    .map(square)
    .join("");
}

const extraLabel = (moves = 0): string =>
  moves
    ? t("{moves, plural, one {+# move} other {+# moves}}", { moves })
    : t("of a game with no move wasted::perfect");

function heading({ kind, date }: DayGame): string {
  if (kind === "puzzle") return t("Hanoi puzzle, {date}", { date: dayName(date) });
  const { number } = engine.day(Date.parse(date));
  return number ? t("Hanoi Daily #{number}", { number }) : t("Hanoi Daily {date}", { date: dayName(date) });
}

/** It gives away no position and no move. The streak is the one that this game made, on its own day. */
function shareText(game: KeptGame, day: DayGame): string {
  const { result, hints } = game.summary;
  const isTower = day.kind === "tower";
  const isToday = day.date === app.calendar.today.peek();
  return [
    `${heading(day)} ${"★".repeat(result?.stars ?? 0).padEnd(3, "☆")}`,
    ...(isTower ? [squaresOf(engine.review(game.record).review)] : []),
    details(
      isTower && exactTime(scoreOf(game)),
      extraLabel(result?.extraMoves),
      hints > 0 && t("{hints, plural, one {# hint} other {# hints}}", { hints }),
      app.days.keepsStreak(game)
        ? t("streak {days}", { days: app.days.streaks(day.date).current })
        : t("of a game that does not count::practice"),
    ),
    new URL(isTower && isToday ? todaysLink("tower") : datedLink(day), document.baseURI).href,
  ].join("\n");
}

export function ShareButton({ game, look }: { game?: KeptGame; look?: "primary" }): JSX.Element | null {
  const day = game && dayGameOf(game.summary);
  // A puzzle that Solve played has no stars to show.
  if (!day || !game.summary.result?.stars) return null;
  return (
    <CopyButton icon="share" look={look} text={() => shareText(game, day)}>
      {t("Share")}
    </CopyButton>
  );
}
