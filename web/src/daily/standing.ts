import { places, recordAt } from "../storage/bests";
import { player } from "../storage/player";
import { isServerAway } from "./api";

/** What a player should know while playing the day's puzzle. */
export function dailyNote(date: string): string {
  if (recordAt(places.daily(date))) return "Practice: only the day's first game ranks.";
  return isServerAway.value
    ? "Unranked for now: the leaderboard is away."
    : "One ranked try, with no undo or restart.";
}

/** What became of the day's result. */
export function rankNote(date: string): string {
  const entry = player.value.entries[date];
  if (entry?.state === "ranked") return entry.rank ? `Rank ${entry.rank}.` : "Ranked.";
  if (entry?.state === "removed") return "Removed from the leaderboard.";
  if (entry?.state === "refused") return `Unranked: ${entry.refusal}.`;
  if (entry?.state !== "unsent") return "Unranked.";
  return isServerAway.value ? "Unranked for now: kept, and sent when the leaderboard is back." : "Sending…";
}
