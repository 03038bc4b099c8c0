import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../../../api/server";
import { app } from "../../../state/current";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/ConfirmButton";
import { CopyButton } from "../../../ui/CopyButton";
import { download } from "../../../ui/download";
import { LinkField } from "../../../ui/LinkField";
import { announce, notify } from "../../../ui/notices";
import { doubleTapMs } from "../../../ui/taps";
import { Link } from "../../../views/Link";
import { expiryNote, hostLink, roomLink, wholeLink, whyNot } from "../../../views/room-words";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { type HostProps, joinAddress, useCode } from "./hosting";

export function HostTools({ room, page: { id, open }, host }: HostProps): JSX.Element {
  const rooms = app.rooms;
  const isExercise = room.kind === "exercise";
  const code = useCode(id, host);
  const [failure, setFailure] = useState("");
  // What could not be done stops being news once the server has answered again.
  const isHere = app.server.reach.value === "here";
  useEffect(() => {
    if (isHere) setFailure("");
  }, [isHere]);
  const ask = async <Value,>(
    request: Promise<Answer<Value>>,
    onDone: (value: Value) => void,
  ): Promise<void> => {
    const answer = await request;
    setFailure(whyNot(answer));
    if (answer.kind === "ok") onDone(answer.value);
  };
  const toggledAt = useRef(Number.NEGATIVE_INFINITY);
  const change = (part: { open?: boolean; hide_minimums?: boolean }, news: string): void => {
    if (performance.now() - toggledAt.current < doubleTapMs) return;
    toggledAt.current = performance.now();
    void ask(rooms.routes.change(id, host, part), () => {
      announce(news);
      void app.standings.look(id);
    });
  };
  // Without the mark, Excel misreads names with accents.
  const giveCsv = (): Promise<void> =>
    ask(rooms.routes.csv(id, host, isExercise ? "players" : "results"), (csv) =>
      download("hanoi-results.csv", "text/csv", `\uFEFF${csv}`),
    );
  const remove = (): Promise<void> =>
    ask(rooms.routes.delete(id, host), () => {
      rooms.drop(id);
      notify(t("The room was deleted."));
      void app.chooser.redirect("?records");
    });
  return (
    <section class="card stack" aria-label={t("the person who made a room::Host")}>
      <h2>{t("You are the host")}</h2>
      <p>
        {rich("Players open the link, or go to {address} and type the code {code}", {
          address: (
            <b dir="ltr" translate={false}>
              {joinAddress()}
            </b>
          ),
          code: (
            <b class="room-code" data-testid="code" dir="ltr" translate={false}>
              {code ?? "…"}
            </b>
          ),
        })}
      </p>
      <LinkField label={t("The link for players")} link={wholeLink(roomLink(id))} />
      <div class="row even">
        <Link href={`${roomLink(id)}&projector`} class="button">
          {t("Projector view")}
        </Link>
        <Button icon="download" onClick={giveCsv}>
          {t("Download CSV")}
        </Button>
        <Button
          onClick={() => change({ open: !open }, open ? t("The room is closed.") : t("The room is open."))}
        >
          {open ? t("Close the room") : t("Reopen the room")}
        </Button>
        {isExercise && (
          <>
            <Button
              onClick={() =>
                change(
                  { hide_minimums: !room.hidesMinimums },
                  room.hidesMinimums
                    ? t("Pupils now see the minimums.")
                    : t("The minimums are hidden from pupils."),
                )
              }
            >
              {room.hidesMinimums ? t("Show pupils the minimums") : t("Hide the minimums")}
            </Button>
            <Link href={`?room=new&again=${id}`} class="button">
              {t("Use with another class")}
            </Link>
          </>
        )}
        <CopyButton icon="link" text={() => hostLink(id, host)}>
          {t("Copy host link")}
        </CopyButton>
      </div>
      <p class="aside">
        {t(
          "The host link makes another device the host too, so keep it to yourself. The code lasts for a day after you last had it on screen, and the link for as long as the room.",
        )}{" "}
        {expiryNote()}
      </p>
      <div class="row">
        <ConfirmButton confirmation={t("Delete it and its results")} onConfirm={remove}>
          {t("Delete the room")}
        </ConfirmButton>
      </div>
      {failure && <p role="alert">{failure}</p>}
    </section>
  );
}
