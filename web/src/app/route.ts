import { signal } from "@preact/signals";
import { leaveGame, openLink } from "../play/choose";

const screens = ["learn", "records", "setup", "check", "review"] as const;
export type Screen = "play" | (typeof screens)[number];

export interface Route {
  screen: Screen;
  /** The value of the screen's parameter, such as a lesson's name. */
  detail: string;
  /** The code in a replay link. It is in the fragment, so that no server limits or logs it. */
  replay: string | null;
}

export const replayPrefix = "#replay=";
export const route = signal<Route>({ screen: "play", detail: "", replay: null });

export function followLocation(): void {
  const query = new URLSearchParams(location.search);
  const replay = location.hash.startsWith(replayPrefix) ? location.hash.slice(replayPrefix.length) : null;
  const screen = replay === null ? (screens.find((name) => query.has(name)) ?? "play") : "review";
  // A reload or Back finds its history entry marked, and keeps a result on show. A fresh link starts again.
  if (screen === "play") openLink(query, history.state !== null);
  else leaveGame();
  route.value = { screen, detail: query.get(screen) ?? "", replay };
}

export function navigate(href: string): void {
  history.pushState(null, "", href);
  followLocation();
}

/** Shows the board, with whichever game `open` puts on it. */
export function goPlay(open: () => void): void {
  if (route.value.screen !== "play") history.pushState(null, "", location.pathname);
  open();
  route.value = { screen: "play", detail: "", replay: null };
}

addEventListener("popstate", followLocation);
