import { signal } from "@preact/signals";

export interface RankedEntry {
  rank: number;
  name: string;
  score_ms: number;
  moves: number;
  hints: number;
}

export interface BoardPage {
  total: number;
  entries: RankedEntry[];
}

/** A refusal is final. `away` covers all that a later try might get past, and a host with no leaderboard. */
export type Answer<Value> =
  | { kind: "ok"; value: Value; sentAt: number }
  | { kind: "refused"; code: string; message: string }
  | { kind: "away" };

export const isServerAway = signal(false);

async function exchange<Value>(
  method: string,
  path: string,
  body: object | undefined,
  patienceMs: number,
): Promise<Answer<Value>> {
  try {
    const response = await fetch(`api/v1/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: body && { "Content-Type": "application/json" },
      signal: AbortSignal.timeout(patienceMs),
    });
    const reply: Value & { error?: { code: string; message: string } } = await response.json();
    if (response.ok)
      return { kind: "ok", value: reply, sentAt: Date.parse(response.headers.get("Date") ?? "") };
    const mayPass = response.status >= 500 || response.status === 429 || response.status === 408;
    return mayPass || !reply.error?.code ? { kind: "away" } : { kind: "refused", ...reply.error };
  } catch {
    return { kind: "away" };
  }
}

export async function ask<Value>(
  method: string,
  path: string,
  body?: object,
  patienceMs = 8000,
): Promise<Answer<Value>> {
  const answer = await exchange<Value>(method, path, body, patienceMs);
  isServerAway.value = answer.kind === "away";
  return answer;
}

export const resultPath = (attempt: string): string => `attempts/${attempt}/result`;
