import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Link } from "../app/Link";
import { replayPrefix, route } from "../app/route";
import { orRefusal, Refusal } from "../engine/module";
import { engine } from "../engine/play";
import { study } from "../engine/study";
import { recordAt } from "../storage/bests";
import { savesFor } from "../storage/saves";
import { settings } from "../storage/settings";
import { CopyButton } from "../ui/CopyButton";
import { sentence } from "../ui/format";
import { ReviewView } from "./ReviewView";

/** A replay link's game, a kept one, or the last one played. An unfinished game would be given away. */
function recordToReview(replay: string | null, place: string): string {
  const lastPlayed = (): string | undefined => savesFor(settings.value.mode ?? "free").value.game?.record;
  const record = replay === null ? (place ? recordAt(place) : lastPlayed()) : study.readReplay(replay);
  if (!record || !engine.inspect(record).result) throw new Refusal("there is no finished game to review");
  return record;
}

export function ReviewScreen(): JSX.Element {
  const { replay, detail } = route.value;
  const opened = useMemo(
    () => orRefusal(() => study.review(recordToReview(replay, detail))),
    [replay, detail],
  );
  return (
    <div class="page">
      <div class="spread">
        <h1>{replay === null ? "Review" : "Shared replay"}</h1>
        <Link href="./" class="button">
          {replay === null ? "Back to the game" : "Play"}
        </Link>
      </div>
      {opened instanceof Refusal ? (
        <p class="empty" role="alert">
          {sentence(opened.message)} Your own games are as you left them.
        </p>
      ) : (
        <ReviewView review={opened.review}>
          <CopyButton icon="link" text={() => new URL(`./${replayPrefix}${opened.code}`, location.href).href}>
            Copy replay link
          </CopyButton>
        </ReviewView>
      )}
    </div>
  );
}
