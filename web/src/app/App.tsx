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
  setup: () => <ToolScreen name="setup" />,
  check: () => <ToolScreen name="check" />,
  exercise: () => <ToolScreen name="exercise" />,
  projector: () => <ToolScreen name="projector" />,
};

/** A lesson gives its own. */
function titleOf(screen: Screen): string | undefined {
  const titles = {
    records: t("Records"),
    setup: t("For teachers"),
    check: t("Check a solution"),
    puzzles: t("Puzzles"),
    review: t("Review"),
    room: t("Room"),
    projector: t("Room"),
    join: t("Join a room"),
    exercise: t("For teachers"),
  };
  if (screen === "learn") return undefined;
  return screen === "play" ? siteTitle() : pageTitle(titles[screen]);
}

/** A static host cannot say this in a header, and no server sees a replay's link. */
const noIndex = Object.assign(document.createElement("meta"), { name: "robots", content: "noindex" });

export function App(): JSX.Element {
  const { screen, query, replay, isFollowed } = app.address.route.value;
  const [title, Body] = [titleOf(screen), bodies[screen]];
  const isPrivate =
    screen !== "exercise" && (query.has("room") || ["records", "review", "join"].includes(screen));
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
