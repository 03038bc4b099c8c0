/** The server's refusals, by the codes in docs/http-api.md. They begin in lower case, so as to follow a colon. */

import { language, t } from "../words/words";

/** A code that is not here comes only of a request that this page never makes, or from a later server. */
export function serverRefusal(code: string, english?: string): string {
  const tooLong = t("the game is too long to send");
  const unreadable = t("the server could not check this game");
  const missing = t("the server no longer has that game");
  const wordings: Record<string, string> = {
    not_yours: t("this game belongs to another player"),
    not_host: t("only the person who made it can do that"),
    not_entitled: t("those games are not open to you. In a race, finish first"),
    no_attempt: missing,
    no_result: missing,
    no_room: t("there is no such race or worksheet. Ask for a new link"),
    no_puzzle: t("that puzzle is not on this worksheet"),
    no_player: t("that player is no longer on the list"),
    no_code: t("that code does not work. Check its 8 digits, or ask for a new one"),
    rooms_off: t("races and worksheets are turned off on this site"),
    already_ranked: t("another game of yours already ranks here"),
    removed: t("this player was taken off the list"),
    name_taken: t("someone here already has that name. Add a letter to yours"),
    room_closed: t("it is closed to new results"),
    room_full: t("there is no space for more players or games"),
    no_space: t("the server is full. Delete an old race or worksheet to make space"),
    body_too_large: tooLong,
    record_too_long: tooLong,
    bad_name: t("a name must be one line of 1 to 24 characters"),
    bad_title: t("a title must be one line of at most 80 characters"),
    bad_puzzle: t("a puzzle is there twice, or cannot be used"),
    bad_record: unreadable,
    illegal_record: unreadable,
    unfinished_record: unreadable,
    wrong_puzzle: unreadable,
    day_closed: t("that day is over"),
    too_fast: t("the moves were too fast to be real"),
  };
  const worded = Object.hasOwn(wordings, code) && wordings[code];
  return worded || (language() === "en" && english) || t("the server refused it");
}
