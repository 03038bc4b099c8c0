/** Brings the server up to date with the player's entries, and keeps trying while it is away. */

import { places, recordAt } from "../storage/bests";
import { changeEntry, type Entry, player } from "../storage/player";
import { type Answer, ask, type RankedEntry, resultPath } from "./api";

const firstWaitMs = 2000;
const longestWaitMs = 60_000;

let waitMs = firstWaitMs;
let retry = 0;
let queue = Promise.resolve();

function settleRefusal(date: string, { code, message }: { code: string; message: string }): void {
  if (code === "already_ranked") changeEntry(date, { state: "ranked" });
  else if (code === "removed") changeEntry(date, { state: "removed" });
  else changeEntry(date, { state: "refused", refusal: message });
}

function noteRank(date: string, { name, rank, score_ms }: RankedEntry): void {
  changeEntry(date, { state: "ranked", name, rank, scoreMs: score_ms });
}

/** Makes the one request that the entry needs next. Null if it needs none. */
async function advance(date: string, entry: Entry): Promise<Answer<unknown> | null> {
  const { state, secret, attempt } = entry;
  const { name } = player.value;
  if (!attempt && (state === "playing" || state === "unsent")) {
    const answer = await ask<{ id: string }>("POST", "attempts", { player: secret, date });
    if (answer.kind === "ok" && !answer.value.id) return { kind: "away" };
    if (answer.kind === "ok") changeEntry(date, { attempt: answer.value.id });
    if (answer.kind === "refused") settleRefusal(date, answer);
    return answer;
  }
  if (!attempt || !(state === "unsent" || (state === "ranked" && entry.name !== name))) return null;
  const answer =
    state === "unsent"
      ? await ask<RankedEntry>("PUT", resultPath(attempt), {
          player: secret,
          name,
          record: recordAt(places.daily(date)),
        })
      : await ask<RankedEntry>("PATCH", resultPath(attempt), { player: secret, name });
  if (answer.kind === "ok") noteRank(date, answer.value);
  else if (answer.kind === "refused" && answer.code === "no_attempt" && state === "unsent")
    changeEntry(date, { attempt: undefined });
  else if (answer.kind === "refused") settleRefusal(date, answer);
  return answer;
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  for (const date of Object.keys(player.value.entries).sort().reverse()) {
    // At the most: learn that the attempt has expired, open another, send the result, correct the name.
    for (let request = 0; request < 4; request++) {
      const entry = player.value.entries[date];
      const answer = entry && (await advance(date, entry));
      if (!answer) break;
      if (answer.kind !== "away") continue;
      retry = setTimeout(sendPending, waitMs);
      waitMs = Math.min(longestWaitMs, waitMs * 2);
      return;
    }
  }
  waitMs = firstWaitMs;
}

export function sendPending(): void {
  queue = queue.then(sendAll);
}

export function reportStart(date: string): void {
  if (recordAt(places.daily(date)) || player.value.entries[date]?.attempt) return;
  changeEntry(date, { state: "playing" });
  sendPending();
}

export function reportFinish(date: string): void {
  if ((player.value.entries[date]?.state ?? "playing") === "playing") changeEntry(date, { state: "unsent" });
  waitMs = firstWaitMs;
  sendPending();
}

addEventListener("online", sendPending);
