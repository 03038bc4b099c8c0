import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Sketch } from "../../board/Sketch";
import { app } from "../../state/current";
import { classes } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { pageTitle } from "../../ui/titles";
import { Link } from "../../views/Link";
import { t } from "../../words/words";
import { type LessonEntry, lessons } from "./lessons";
import "./learn.css";

export function LessonList(): JSX.Element {
  return (
    <Page title={t("Learn")}>
      <ol class="lessons">
        {lessons().map(({ name, title, description, pegs }, at) => (
          <li key={name}>
            <Link href={`?learn=${name}`} class={classes("button", { primary: at === 0 })}>
              <Sketch pegs={pegs} goal={pegs.length - 1} />
              <span>
                <b>{title}</b> <span>{description}</span>
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </Page>
  );
}

export function LessonPage({ lesson }: { lesson: LessonEntry }): JSX.Element {
  const all = lessons();
  const next = all[all.findIndex(({ name }) => name === lesson.name) + 1];
  return (
    <div class="page learn">
      <div class="lesson-head">
        <Link href="?learn" class="button">
          <Icon name="previous" />
          {t("Lessons")}
        </Link>
        <h1>{lesson.title}</h1>
      </div>
      <lesson.Body />
      <Link
        href={next ? `?learn=${next.name}` : "./"}
        class={classes("button next-lesson", { primary: !lesson.hasMainButton })}
      >
        {next ? t("Next lesson: {lesson}", { lesson: next.title }) : t("Go and play")}
      </Link>
    </div>
  );
}

export function LearnScreen(): JSX.Element {
  const asked = app.address.route.value.query.get("learn");
  const lesson = lessons().find(({ name }) => name === asked);
  const title = lesson?.title ?? t("Learn");
  useLayoutEffect(() => {
    document.title = pageTitle(title);
  }, [title]);
  return lesson ? <LessonPage lesson={lesson} /> : <LessonList />;
}
