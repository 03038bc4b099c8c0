import { type Day, engine } from "../engine/play";
import { ask } from "./api";

/** How far the server's clock is ahead of the device's. */
let offsetMs = 0;

export const serverNow = (): number => Date.now() + offsetMs;
export const today = (): Day => engine.day(serverNow());

/** The server's day is the one played, whatever the device believes. Without a server, the device decides. */
export async function askServerDay(): Promise<void> {
  const answer = await ask<{ date: string }>("GET", "daily", undefined, 3000);
  const midnight = answer.kind === "ok" ? Date.parse(answer.value.date) : Number.NaN;
  if (answer.kind !== "ok" || Number.isNaN(midnight)) return;
  const isOnThatDay = answer.sentAt > 0 && engine.day(answer.sentAt).date === answer.value.date;
  offsetMs = (isOnThatDay ? answer.sentAt : midnight) - Date.now();
}
