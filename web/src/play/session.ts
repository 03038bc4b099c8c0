import { signal } from "@preact/signals";
import { chime } from "../board/sound";
import { reportFinish, reportStart } from "../daily/ranking";
import { orRefusal, Refusal } from "../engine/module";
import { type Action, engine, type GameView } from "../engine/play";
import { offer } from "../storage/bests";
import { type Save, savesFor, withGame } from "../storage/saves";
import { changeSettings } from "../storage/settings";
import { Clock } from "./clock";

export interface Session {
  view: GameView;
  record: string;
  clock: Clock;
  /** Whether it was won on this screen, and not loaded that way. */
  isJustWon: boolean;
}

/** The game on the board. Its `clock` is a new object for each game that is opened. */
export const session = signal<Session | null>(null);

function save({ view, record, clock }: Session): void {
  const game = { record, clockMs: Math.floor(clock.read()), savedAt: Date.now() };
  savesFor(view.mode).update((saves) => withGame(saves, game));
}

/** Notes the clock, unless another tab has since saved its own game. */
function saveClock(): void {
  const current = session.peek();
  if (current && savesFor(current.view.mode).value.game?.record === current.record) save(current);
}

export function closeGame(): void {
  saveClock();
  session.value = null;
}

export function openGame(game: Save | string): void {
  saveClock();
  const { record, clockMs, savedAt } =
    typeof game === "string" ? { record: game, clockMs: 0, savedAt: Date.now() } : game;
  const view = engine.begin(record);
  const clock = new Clock(view.isScored);
  if (view.hasStarted && !view.result) clock.start(Math.max(clockMs, view.timeMs), savedAt);
  else clock.stopAt(view.timeMs);
  session.value = { view, record, clock, isJustWon: false };
  save(session.value);
  changeSettings(view.kind === "challenge" ? { mode: view.mode, level: view.mode } : { mode: view.mode });
  history.replaceState("opened", "", view.link);
}

/** Returns the core's reason if it refuses. */
export function act(action: Action, from?: number, to?: number): string | null {
  const before = session.peek();
  if (!before) return null;
  const { clock } = before;
  const outcome = orRefusal(() => engine.act(action, clock.read(), from, to));
  if (outcome instanceof Refusal) return outcome.message;

  const { view } = outcome;
  const record = before.record + outcome.appended;
  if (view.hasStarted && !before.view.hasStarted) {
    clock.start(0, Date.now());
    if (view.date) reportStart(view.date);
  }
  if (view.result) {
    clock.stopAt(view.timeMs);
    for (const place of view.result.places) offer(place, record);
    if (view.date) reportFinish(view.date);
    if (view.result.extraMoves === 0) setTimeout(chime, 100);
  }
  session.value = { view, record, clock, isJustWon: view.result !== null };
  save(session.value);
  return null;
}

function followVisibility(isHidden: boolean): void {
  const clock = session.peek()?.clock;
  if (isHidden) clock?.hide();
  else clock?.show();
  saveClock();
}

document.addEventListener("visibilitychange", () => followVisibility(document.hidden));
addEventListener("pagehide", () => followVisibility(true));
addEventListener("pageshow", () => followVisibility(document.hidden));
