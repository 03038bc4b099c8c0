/** Which game a link, a tab or a button puts on the board. */

import { askServerDay, today } from "../daily/today";
import { orRefusal, Refusal } from "../engine/module";
import { catalog, engine } from "../engine/play";
import { places, recordAt } from "../storage/bests";
import { savesFor } from "../storage/saves";
import { settings } from "../storage/settings";
import { notify } from "../ui/notices";
import { closeGame, openGame, session } from "./session";

const puzzleParameters = ["discs", "pegs", "from", "to", "challenge"];

/** Stands for the Daily that is being fetched, so that a later choice can overtake it. */
let awaitedDaily: object | null = null;

export function leaveGame(): void {
  awaitedDaily = null;
  closeGame();
}

/** Resumes the puzzle if it is the one saved, and otherwise starts it. */
export function openPuzzle(opening: string, keepsResult = false): void {
  const saved = savesFor(engine.inspect(opening).mode).value.game;
  const view = saved && engine.inspect(saved.record);
  openGame(saved && view?.opening === opening && (keepsResult || !view.result) ? saved : opening);
}

function showDaily(): void {
  const day = today();
  const saved = savesFor("daily").value.game;
  const view = saved && engine.inspect(saved.record);
  const date = view?.date ?? "";
  const isUnderWay = view?.hasStarted && !view.result;
  if (saved && isUnderWay && date >= day.oldestOpen && date <= day.date) openGame(saved);
  else openGame(recordAt(places.daily(day.date)) ?? (saved && date === day.date ? saved : day.record));
}

export async function openDaily(): Promise<void> {
  leaveGame();
  const request = {};
  awaitedDaily = request;
  history.replaceState(null, "", "?daily");
  await askServerDay();
  if (awaitedDaily === request) showDaily();
}

/** Goes back to a mode as it was left. */
export function openMode(mode: string | undefined): void {
  leaveGame();
  if (mode === "daily") {
    void openDaily();
    return;
  }
  const level = catalog.levels.find((candidate) => candidate.mode === mode);
  const saved = savesFor(level?.mode ?? (mode === "practice" ? mode : "free")).value.game;
  openGame(saved ?? level?.opening ?? engine.deal(new URLSearchParams()));
}

export function openChallenge(): void {
  openMode(settings.value.level ?? catalog.levels[0]?.mode);
}

export function openLink(link: URLSearchParams, keepsResult: boolean): void {
  if (link.has("daily") || !puzzleParameters.some((name) => link.has(name))) {
    openMode(link.has("daily") ? "daily" : settings.value.mode);
    return;
  }
  leaveGame();
  const opening = orRefusal(() => engine.deal(link));
  if (opening instanceof Refusal) {
    notify(`That link has a fault: ${opening.message}. Here is a normal game instead.`);
    openMode("free");
  } else {
    openPuzzle(opening, keepsResult);
  }
}

export function startFree(discs: number, pegs: number, isScattered: boolean): void {
  openGame(
    isScattered
      ? engine.scatter(discs, pegs)
      : engine.deal(new URLSearchParams({ discs: `${discs}`, pegs: `${pegs}` })),
  );
}

export function restart(): void {
  const view = session.value?.view;
  if (view?.canRestart) openGame(view.opening);
}
