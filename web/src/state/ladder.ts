/** How far up the ladder the player is. */

import { type Chapter, engine } from "../engine/play";
import type { KeptGame } from "../storage/game";
import { listOf } from "../storage/lists";
import type { Lists } from "./lists";
import { isLeftBehind } from "./resuming";

let path: string[] | undefined;
let known: Chapter[] | undefined;

export function chapters(): Chapter[] {
  known ??= engine.ladder();
  return known;
}

/** Where a level, or a chapter's endless puzzle, stands. `number` counts from 1, and is 0 for an endless one. */
export function placeOf(id: string): { chapter: Chapter; index: number; number: number } | undefined {
  const index = chapters().findIndex(
    ({ levels, endless }) => id === endless || levels.some((level) => level.id === id),
  );
  const chapter = chapters()[index];
  return chapter && { chapter, index, number: chapter.levels.findIndex((level) => level.id === id) + 1 };
}

/** The best for each level that has been solved. */
export function starsByLevel(lists: Lists): Map<string, number> {
  const worstFirst = lists.get(listOf.solvedLevels).reverse();
  return new Map(worstFirst.map(({ summary }) => [summary.name ?? "", summary.result?.stars ?? 0]));
}

export const isFinished = ({ levels }: Chapter, stars: Map<string, number>): boolean =>
  levels.every(({ id }) => stars.has(id));

/**
 * The level to offer after one. A player who chose its chapter, or who came to it ahead of the path, stays in that
 * chapter until it is finished.
 */
export function nextUnsolved(
  stars: Map<string, number>,
  after: string,
  chosenChapter?: string,
): string | undefined {
  path ??= engine.path();
  const isUnsolved = (id: string): boolean => !stars.has(id);
  const { chapter, number = 0 } = placeOf(after) ?? {};
  const isAhead = path.slice(0, Math.max(0, path.indexOf(after))).some(isUnsolved);
  const own =
    chapter && (isAhead || chapter.name === chosenChapter) ? chapter.levels.map(({ id }) => id) : [];
  return [...own.slice(Math.max(0, number - 1)), ...own, ...path].find(isUnsolved);
}

export const allLevels = (): Chapter["levels"] => chapters().flatMap(({ levels }) => levels);

export const dayLevel = (date: string): string => `day-${date}`;
export const dayLink = (date: string): string => `?level=${dayLevel(date)}`;
/** The date of a level that is a day's puzzle. */
export const dayOf = (id: string | null): string | undefined => /^day-(.+)/.exec(id ?? "")?.[1];

/** For each level, and each chapter's endless puzzles, the latest game that would be resumed. */
export function levelsUnderWay(lists: Lists): Map<string, KeptGame> {
  const oldestFirst = lists.get(listOf.unfinishedIn("level")).reverse();
  const latest = new Map(oldestFirst.map((game) => [game.summary.name ?? "", game]));
  return new Map([...latest].filter(([, game]) => !isLeftBehind(game, lists.get(listOf.solvedLevels))));
}

export const hasBeenSolved = (lists: Lists, opening: string): boolean =>
  lists.get(listOf.solvedLevels).some(({ summary }) => summary.opening === opening);
