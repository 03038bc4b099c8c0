/** What each page with an address of its own says before any script has run. */

import type { ComponentChildren, JSX } from "preact";
import { About } from "../screens/about/About";
import { LessonList, LessonPage } from "../screens/learn/LearnScreen";
import { lessons } from "../screens/learn/lessons";
import { Chapters } from "../screens/puzzles/PuzzlesScreen";
import { TeachersText } from "../screens/teachers/parts";
import { Page } from "../ui/Page";
import { pageTitle, siteTitle } from "../ui/titles";
import { SiteLinks } from "../views/SiteLinks";
import { directionOf } from "../words/languages";
import { language, t } from "../words/words";

export interface SitePage {
  path: string;
  title: string;
  description: string;
  body: JSX.Element;
  about?: JSX.Element;
}

const NeedsScripts = (): JSX.Element => (
  <noscript class="muted">{t("The game itself needs JavaScript.")}</noscript>
);

const Late = (): JSX.Element => (
  <p class="waiting late">
    {t(
      "Loading. If nothing appears, check your internet. Or your browser may be too old. The game needs {browsers} or newer.",
      { browsers: import.meta.env.VITE_OLDEST_BROWSERS },
    )}
  </p>
);

export const Loading = ({ heading }: { heading?: string }): JSX.Element => (
  <main class="prerendered first-page">
    {heading && <h1>{heading}</h1>}
    <NeedsScripts />
    <Late />
  </main>
);

export function NotFound({ home }: { home: string }): JSX.Element {
  return (
    <p class="spread" lang={language()} dir={directionOf(language())}>
      {t("There is no such page.")}
      <a href={home} class="button">
        {t("Go and play")}
      </a>
    </p>
  );
}

function Text({ path, children }: { path: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="prerendered">
      <div class="page masthead">
        <a href="./" class="brand">
          <img src="./icon.svg" alt="" width="34" height="34" />
          {t("Tower of Hanoi")}
        </a>
        <NeedsScripts />
      </div>
      {children}
      <div class="page">
        <SiteLinks path={path} />
        <Late />
      </div>
    </main>
  );
}

export function sitePages(): SitePage[] {
  const page = (path: string, title: string, description: string, body: JSX.Element): SitePage => ({
    path,
    title: pageTitle(title),
    description,
    body: <Text path={path}>{body}</Text>,
  });
  return [
    {
      path: "",
      title: siteTitle(),
      description: t(
        "Play the Tower of Hanoi free, with no account. Race the clock, solve 120 puzzles or take on the Daily, and see why each move was lost.",
      ),
      body: <Loading heading={t("Tower of Hanoi")} />,
      about: <About />,
    },
    page(
      "puzzles/",
      t("Puzzles"),
      t(
        "120 Tower of Hanoi puzzles in six chapters, from scattered discs to pictures, four pegs, the row and the ring. Each has an exact minimum.",
      ),
      <Page title={t("Puzzles")}>
        <Chapters />
      </Page>,
    ),
    page(
      "teachers/",
      t("For teachers"),
      t(
        "Give a class a Tower of Hanoi worksheet under one link and watch each pupil's progress, or put a board in your own page. No accounts.",
      ),
      <TeachersText />,
    ),
    page(
      "learn/",
      t("Learn"),
      t("Learn to solve the Tower of Hanoi in short lessons, each with a board to play on."),
      <LessonList />,
    ),
    ...lessons().map((lesson) =>
      page(`learn/${lesson.name}/`, lesson.title, lesson.description, <LessonPage lesson={lesson} />),
    ),
  ];
}
