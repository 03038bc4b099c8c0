import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Paints } from "../board/Paints";
import { PlayScreen } from "../screens/play/PlayScreen";
import { PuzzlesScreen } from "../screens/puzzles/PuzzlesScreen";
import { RoomScreen } from "../screens/room/RoomScreen";
import type { Screen } from "../state/address";
import { app } from "../state/current";
import { announcement } from "../ui/notices";
import { pageTitle, siteTitle } from "../ui/titles";
import { t } from "../words/words";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { ToolScreen } from "./ToolScreen";

const hostParts = { class: "hostClass", tools: "hostTools", mistake: "hostMistake" } as const;
const Host = ({ part }: { part: keyof typeof hostParts }): JSX.Element => (
  <ToolScreen name={hostParts[part]} />
);

const bodies: Record<Screen, FunctionComponent> = {
  play: PlayScreen,
  puzzles: PuzzlesScreen,
  review: () => <ToolScreen name="review" />,
  room: () =>
    app.address.route.value.query.has("game") ? <ToolScreen name="roomGame" /> : <RoomScreen Host={Host} />,
  join: () => <ToolScreen name="join" />,
  records: () => <ToolScreen name="records" />,
  learn: () => <ToolScreen name="learn" />,
  setup: () => <ToolScreen name="teachers" />,
  check: () => <ToolScreen name="check" />,
  teachers: () => <ToolScreen name="teachers" />,
  projector: () => <ToolScreen name="projector" />,
};

/** A lesson, a race and a worksheet give their own. */
function titleOf(screen: Screen): string | undefined {
  if (screen === "play") return siteTitle();
  const titles: Partial<Record<Screen, string>> = {
    puzzles: t("Puzzles"),
    records: t("Records"),
    review: t("Review"),
    check: t("Check a solution"),
    join: t("Join with a code"),
    teachers: t("For teachers"),
    setup: t("For teachers"),
  };
  const title = titles[screen];
  return title && pageTitle(title);
}

/** A static host cannot say this in a header, and no server sees a replay's link. */
const noIndex = Object.assign(document.createElement("meta"), { name: "robots", content: "noindex" });

export function App(): JSX.Element {
  const { screen, query, replay, isFollowed } = app.address.route.value;
  const [title, Body] = [titleOf(screen), bodies[screen]];
  const isPrivate =
    screen !== "teachers" && (query.has("room") || ["records", "review", "join"].includes(screen));
  useLayoutEffect(() => (isPrivate ? document.head.append(noIndex) : noIndex.remove()), [isPrivate]);
  const main = useRef<HTMLElement>(null);
  const place = screen === "play" ? screen : `${query} ${replay}`;
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    if (title) document.title = title;
    if (place === lastPlace.current) return;
    lastPlace.current = place;
    // After Back and Forward the browser restores the place on the page.
    if (isFollowed) scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [title, place, isFollowed]);
  return (
    <>
      <Header />
      <main ref={main} class={screen === "play" ? "playing" : undefined} tabIndex={-1}>
        <Paints />
        <Notices />
        <Body key={place} />
        <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="announcement">
          {announcement}
        </p>
      </main>
    </>
  );
}
