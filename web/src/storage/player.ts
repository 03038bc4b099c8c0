import { engine } from "../engine/play";
import { count, eachField, fields, matching, oneOf, optional, text } from "./shape";
import { Store } from "./store";

/** In the order that an entry passes through them. */
const states = ["playing", "unsent", "refused", "ranked", "removed"] as const;

/** How one day's Daily stands with the server. */
export interface Entry {
  state: (typeof states)[number];
  /** The secret that it was played under, which after an import may not be the player's own. */
  secret: string;
  attempt?: string;
  /** The name that the server has. */
  name?: string;
  rank?: number;
  scoreMs?: number;
  refusal?: string;
}

export interface Player {
  secret?: string;
  name: string;
  entries: Record<string, Entry>;
}

const readSecret = (value: unknown): string => matching(value, /^[0-9a-f]{32}$/, "a secret");

function readEntry(value: unknown, date: string): Entry {
  const { state, secret, attempt, name, rank, scoreMs, refusal } = fields(value);
  matching(date, /^\d{4}-\d\d-\d\d$/, "a date");
  return {
    state: oneOf(state, ...states),
    secret: readSecret(secret),
    attempt: optional(attempt, (id) => matching(id, /^\w+$/, "an attempt")),
    name: optional(name, text),
    rank: optional(rank, count),
    scoreMs: optional(scoreMs, count),
    refusal: optional(refusal, text),
  };
}

export const player = new Store<Player>("hanoi.player", {
  title: "leaderboard name and entries",
  empty: { name: "", entries: {} },
  read(value) {
    const { secret, name, entries } = fields(value);
    return {
      secret: optional(secret, readSecret),
      name: engine.playerName(text(name)),
      entries: eachField(entries, readEntry),
    };
  },
  merge(own, other) {
    const entries = { ...own.entries };
    for (const [date, entry] of Object.entries(other.entries)) {
      const held = entries[date];
      const isAhead =
        held?.secret === entry.secret && states.indexOf(entry.state) > states.indexOf(held.state);
      if (!held || isAhead || (held.state === "playing" && entry.state !== "playing")) entries[date] = entry;
    }
    return { secret: own.secret ?? other.secret, name: own.name || other.name, entries };
  },
});

/** `crypto.randomUUID` is missing on plain HTTP. */
function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export function changeEntry(date: string, change: Partial<Entry>): void {
  player.update((current) => {
    const secret = current.secret ?? newSecret();
    const entry: Entry = { state: "playing", secret, ...current.entries[date], ...change };
    return { ...current, secret, entries: { ...current.entries, [date]: entry } };
  });
}
