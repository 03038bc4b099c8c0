import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Spot, spotShape } from "../storage/preferences";
import type { History, Time } from "./device";

const named = ["puzzles", "learn", "records", "setup", "check", "review", "join"] as const;
export type Screen = "play" | "room" | "teachers" | "projector" | (typeof named)[number];

function screenIn(query: URLSearchParams): Screen {
  if (!query.has("room")) return named.find((name) => query.has(name)) ?? "play";
  if (query.get("room") === "new") return "teachers";
  return (["play", "projector"] as const).find((name) => query.has(name)) ?? "room";
}

export interface Route {
  screen: Screen;
  query: URLSearchParams;
  /** The code in a replay link. It is in the fragment, so that no server limits or logs it. */
  replay: string | null;
  fragment: string;
  /** What the board showed when this entry of the history was last left. */
  spot?: Spot;
  /** Whether it was reached by a link, and not by Back, Forward or a load. */
  isFollowed: boolean;
}

export const replayPrefix = "#replay=";

/** Safari throws at the 101st change of address in 30 s. */
const rewrites = { most: 20, withinMs: 10_000, waitMs: 1000 };

/** The page's address, as the screen that it names. */
export class Address {
  readonly route = signal<Route>({
    screen: "play",
    query: new URLSearchParams(),
    replay: null,
    fragment: "",
    isFollowed: false,
  });
  private rewrittenAt: number[] = [];
  private delayed: { href: string; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(
    private readonly history: History,
    private readonly time: Time,
  ) {}

  /** Takes in the address as it now is. */
  read(isFollowed = false): Route {
    this.cancelDelayed();
    const { search, hash, note } = this.history.current();
    const query = new URLSearchParams(search);
    const replay = hash.startsWith(replayPrefix) ? hash.slice(replayPrefix.length) : null;
    this.route.value = {
      screen: replay === null ? screenIn(query) : "review",
      query,
      replay,
      fragment: hash,
      spot: v.is(spotShape, note) ? note : undefined,
      isFollowed,
    };
    return this.route.peek();
  }

  push(href: string): Route {
    if (this.delayed) this.history.replace(this.delayed.href, null);
    const { search, hash } = this.history.current();
    // A second tap on a screen's tab must not cost a second Back.
    if (href !== search + hash || this.route.peek().screen === "play") this.history.push(href);
    return this.read(true);
  }

  /** Names what the board shows, without leaving the screen. */
  mark(href: string, spot?: Spot): void {
    this.history.replace(href, spot ?? null);
  }

  /** The same for a screen whose place changes many times a second. */
  amend(parameters: Record<string, string>): void {
    const { search, hash } = this.history.current();
    const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), ...parameters });
    const href = `?${query}${hash}`;
    const write = (): void => {
      this.cancelDelayed();
      this.rewrittenAt.push(this.time.elapsed());
      this.history.replace(href, null);
    };
    this.rewrittenAt = this.rewrittenAt.filter((at) => at > this.time.elapsed() - rewrites.withinMs);
    this.cancelDelayed();
    if (this.rewrittenAt.length < rewrites.most) write();
    else this.delayed = { href, timer: setTimeout(write, rewrites.waitMs) };
  }

  private cancelDelayed(): void {
    clearTimeout(this.delayed?.timer);
    this.delayed = undefined;
  }
}
