/** What is true of a Daily game and the leaderboard, in words. */

import { app } from "../../../state/current";
import type { KeptGame } from "../../../storage/game";
import { settledNote } from "../../../views/rank-words";
import { t } from "../../../words/words";

function deadlineNote(msLeft: number): string {
  const minutes = Math.max(1, Math.floor(msLeft / 60_000));
  return minutes < 120
    ? t(
        "Unranked for now: it is sent if the leaderboard is reached within {minutes, plural, one {# minute} other {# minutes}}.",
        { minutes },
      )
    : t(
        "Unranked for now: it is sent if the leaderboard is reached within {hours, plural, one {# hour} other {# hours}}.",
        { hours: Math.floor(minutes / 60) },
      );
}

/** Why a game will not rank, if that is settled. */
function whyUnranked(date: string, game: KeptGame | undefined): string | null {
  const entry = game?.entry;
  const isAbsent = app.server.reach.value === "absent" && !entry?.attempt;
  if (entry?.state === "early")
    return t("Practice: this device's date was ahead, so that day's try is not used up.");
  if (entry && entry.state !== "open")
    return entry.state === "ranked" ? null : settledNote(entry, false, false);
  if (!entry && (game || !app.daily.canEnter(date))) {
    if (date !== app.calendar.today.value) return t("Practice: only today's tower ranks.");
    return isAbsent
      ? t("Practice: only the day's first game counts.")
      : t("Practice: only the day's first game ranks.");
  }
  if (isAbsent) return t("Unranked: this site has no leaderboard.");
  return game && app.outbox.msLeftToSend(game) <= 0
    ? t("Unranked: the day closed before the leaderboard was reached.")
    : null;
}

export function playingNote(date: string, game: KeptGame | undefined): string {
  const isAway = app.server.reach.value !== "here";
  return (
    whyUnranked(date, game) ??
    (isAway
      ? t("Unranked for now: the leaderboard is out of reach.")
      : t("One ranked try, with no undo or restart."))
  );
}

export function resultNote(date: string, game: KeptGame | undefined, isRankFresh: boolean): string {
  const settled = whyUnranked(date, game);
  if (settled || !game) return settled ?? "";
  const isAway = app.server.reach.value !== "here";
  const rank = settledNote(game.entry, isRankFresh, isAway);
  if (rank) return rank;
  if (!isAway) return t("Sending…");
  return deadlineNote(app.outbox.msLeftToSend(game));
}
