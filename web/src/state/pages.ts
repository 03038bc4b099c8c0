/** The screens that have an address and a text of their own, for search engines and for sharing. */

import { folderOf } from "../words/languages";

export const lessonNames = [
  "first",
  "play",
  "recursion",
  "count",
  "rule",
  "gather",
  "four",
  "map",
  "history",
] as const;

/** For each path, the link that it stands for. Each is also there under a language's folder, as in "es/puzzles/". */
export const pages: Record<string, string> = {
  "puzzles/": "?puzzles",
  "teachers/": "?room=new",
  "learn/": "?learn",
  ...Object.fromEntries(lessonNames.map((name) => [`learn/${name}/`, `?learn=${name}`])),
};

/** A link as the address bar shows it to a reader of that language. */
export function addressOf(link: string, language: string): string {
  const path = Object.keys(pages).find((own) => pages[own] === link);
  return path ? folderOf(language) + path : link;
}

export const linkAt = (path: string): string | undefined =>
  Object.entries(pages).find(([own]) => path.replace("index.html", "").endsWith(own))?.[1];
