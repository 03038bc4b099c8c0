import type { Answer } from "../api/server";
import { type GameView, kindOf } from "../engine/game";
import { refusalOf } from "../state/refusal";
import type { Room } from "../state/rooms";
import type { Standing } from "../state/standings";
import { details, discCount, pegCount, sentence } from "../ui/format";
import { rulesName } from "../words/names";
import { t } from "../words/words";
import { layoutName } from "./game-names";

export const roomLink = (id: string): string => `?room=${encodeURIComponent(id)}`;
export const wholeLink = (link: string): string => new URL(`./${link}`, document.baseURI).href;

/** In the fragment, which no server is sent. */
export const hostPrefix = "#host=";
export const hostLink = (id: string, host: string): string => wholeLink(roomLink(id) + hostPrefix + host);

export const expiryNote = (): string =>
  t("A room holds 1,000 players, and is deleted 90 days after its last result.");

export function roomTitle({ kind, title, further }: Pick<Room, "kind" | "title" | "further">): string {
  if (title) return title;
  if (further) return t("A worksheet");
  return kind === "race" ? t("A race") : t("An exercise");
}

/** "3 discs", "5 discs, 4 pegs, picture". It names no level, whose minimum could be looked up. */
export function shortName(view: GameView): string {
  const { discs, pegs, rules, isScattered, hasPicture } = kindOf(view);
  return details(
    discCount(discs),
    pegs > 3 && pegCount(pegs),
    view.aim.paths && rulesName(rules),
    layoutName(hasPicture, isScattered),
  );
}

export const barrierNotes = (): Record<"gone" | "removed" | "closed", string> => ({
  gone: t("This room no longer exists."),
  removed: t("The host has removed you from this room."),
  closed: t("The host has closed this room."),
});

/** Of results that the server has yet to take. */
export function waitingNote({ waiting, barrier }: Standing, isAway: boolean): string {
  if (waiting.length === 0 || barrier === "gone" || barrier === "removed") return "";
  const results = waiting.length;
  const refused = waiting.find(({ entry }) => entry && refusalOf(entry))?.entry;
  if (barrier === "closed" || refused?.refusalCode === "room_closed")
    return t(
      "{results, plural, one {Your result is kept here, and sent when the room reopens.} other {Your # results are kept here, and sent when the room reopens.}}",
      { results },
    );
  if (refused) {
    const kept = t(
      "{results, plural, one {Your result is kept here, and sent when there is room.} other {Your # results are kept here, and sent when there is room.}}",
      { results },
    );
    return `${sentence(refusalOf(refused))} ${kept}`;
  }
  if (!isAway) return t("Sending…");
  return t(
    "{results, plural, one {Your result is kept here, and sent when the server is back.} other {Your # results are kept here, and sent when the server is back.}}",
    { results },
  );
}

/** Why the server did not do what was asked of a room. Empty if it did. */
export function whyNot(answer: Answer<unknown>): string {
  if (answer.kind === "refused") return sentence(answer.message);
  if (answer.kind === "absent") return t("Rooms need a server, and this site has none.");
  if (answer.kind === "away" && answer.isBusy)
    return t("This network has asked too much of the server. Try again in a minute.");
  return answer.kind === "away" ? t("Rooms need a server, and it cannot be reached just now.") : "";
}
