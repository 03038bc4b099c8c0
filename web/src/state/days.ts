import { engine, type Streaks } from "../engine/play";
import type { KeptGame } from "../storage/game";
import { isEntered, listOf } from "../storage/lists";
import type { Calendar } from "./calendar";
import { dayGameOf } from "./day-games";
import type { Lists } from "./lists";

/** What goes with a day's game when it is saved. `before` is the same game as it was last saved. */
export function lateness(game: KeptGame, before: KeptGame | undefined, now: number): boolean | undefined {
  const day = dayGameOf(game.summary);
  if (!day) return undefined;
  if (!before) return day.date < engine.day(now).date;
  if (before.summary.result || !game.summary.result) return before.isLate;
  return before.isLate || now >= engine.lastChance(day.date);
}

/** The days that a player has solved, and the streak that they make. */
export class Days {
  constructor(
    private readonly lists: Lists,
    private readonly calendar: Calendar,
  ) {}

  get isLoaded(): boolean {
    return [listOf.dailies, listOf.solvedLevels].map((list) => this.lists.isLoaded(list)).every(Boolean);
  }

  /** The towers that were finished as a day's one try, and the puzzles that earned stars, the best first. */
  solved(): KeptGame[] {
    return [...this.lists.get(listOf.dailies), ...this.lists.get(listOf.solvedLevels)].filter(
      ({ summary }) => summary.result && dayGameOf(summary),
    );
  }

  keepsStreak(game: KeptGame): boolean {
    const day = dayGameOf(game.summary);
    if (!day || !game.summary.result?.stars) return false;
    // Earlier releases noted no lateness. They counted every finished try at the tower, and those streaks stay.
    if (day.kind === "tower") return isEntered(game) && !game.isLate;
    return !(game.isLate ?? engine.day(game.savedAt + this.calendar.offsetMs).date > day.date);
  }

  /** The dates that count towards a streak. */
  kept(without?: KeptGame): Set<string> {
    const games = this.solved().filter((game) => game.id !== without?.id && this.keepsStreak(game));
    return new Set(games.map(({ summary }) => dayGameOf(summary)?.date ?? ""));
  }

  /** As they stood on that date. */
  streaks(date = this.calendar.today.value, without?: KeptGame): Streaks {
    return engine.streak(Date.parse(date), [...this.kept(without)]);
  }

  /** Whether the present streak or the best would be shorter without it. */
  holdsStreak(game: KeptGame): boolean {
    if (!this.keepsStreak(game)) return false;
    const [now, then] = [this.streaks(), this.streaks(undefined, game)];
    return then.current < now.current || then.best < now.best;
  }
}
