/** The core's refusals, by the code that `refusal` gives each. They begin in lower case, so as to follow a colon. */

import { rulesName } from "./names";
import { language, t } from "./words";

const wordings: Record<string, (...values: (string | number)[]) => string> = {
  notPegs: (text) => t("{text} is not a list of pegs", { text }),
  notDisc: (text, peg, most) => t("{text} on peg {peg} is not a disc from 1 to {most}", { text, peg, most }),
  discTwice: (disc) => t("disc {disc} appears twice", { disc }),
  misstacked: (disc, below, peg) =>
    t("disc {disc} is on the smaller disc {below} on peg {peg}", {
      disc,
      below,
      peg,
    }),
  pegCount: (text, pegs) =>
    t("{text} has {pegs, plural, one {# peg} other {# pegs}}, and a game needs 3 or 4", {
      text,
      pegs,
    }),
  noDiscs: () => t("the position has no discs"),
  discMissing: (disc) => t("disc {disc} is missing", { disc }),
  notPeg: (text, pegs) => t("{text} is not a peg from 1 to {pegs}", { text, pegs }),
  goalDiffers: (discs, pegs, goalDiscs, goalPegs) =>
    t(
      "the start has {discs, plural, one {# disc} other {# discs}} on {pegs} pegs, but the goal has {goalDiscs, plural, one {# disc} other {# discs}} on {goalPegs} pegs",
      { discs, pegs, goalDiscs, goalPegs },
    ),
  noSuchPeg: (peg, pegs) => t("there is no peg {peg} on {pegs} pegs", { peg, pegs }),
  emptyPeg: () => t("that peg is empty"),
  samePeg: (disc, peg) => t("disc {disc} is already on peg {peg}", { disc, peg }),
  onSmaller: () => t("too big to go there"),
  notRules: (text) => t("the rules must be any, row or ring, not {text}", { text }),
  row: () => t("only one peg at a time. Follow the arrows"),
  ring: () => t("only one peg at a time. Follow the arrows"),
  notNumber: (name, least, most, text) =>
    t("{name} must be a whole number from {least} to {most}, not {text}", { name, least, most, text }),
  gameSize: (least, most, discs) =>
    t("a game has {least} to {most} discs, not {discs}", { least, most, discs }),
  sizeDiffers: () => t("its numbers of discs and pegs do not match its position"),
  notChallenge: (text) => t("challenge must be easy, medium or hard, not {text}", { text }),
  noLevel: (text) => t("there is no level {text}", { text }),
  linkCutOff: () => t("the link was cut short. Ask for the whole link"),
  linkAltered: () => t("the link was changed, so it does not hold a game any more"),
  newerLink: () => t("it comes from a newer version of the game"),
  newerRecord: () => t("it comes from a newer version of the game"),
  won: () => t("the game is already won"),
  noAi: () => t("this game has no Solve"),
  noUndo: () => t("this game has no undo"),
  noHints: () => t("this game has no hints"),
  nothingToUndo: () => t("there is no move to undo"),
  nothingToRedo: () => t("there is no move to redo"),
  notOneLine: () => t("a name must be one line of ordinary letters"),
  tooLong: (_noun, characters, most) =>
    t("the name has {characters, plural, one {# character} other {# characters}}, and the most is {most}", {
      characters,
      most,
    }),
  tooManyBytes: () => t("the name is too long"),
  notDate: (text) => t("{text} is not a real date", { text }),
  tooManyDiscs: (most, discs) => t("a game has at most {most} discs, not {discs}", { most, discs }),
  tooManyForRules: (rules, most, discs) =>
    t("a game under {rules} rules has at most {most} discs, not {discs}", {
      rules: rulesName(String(rules)),
      most,
      discs,
    }),
  atGoalPeg: () => t("every disc is already on the goal peg"),
  atGoal: () => t("every disc is already in its place"),
  notFinished: () => t("there is no finished game to review"),
  tooLongToReview: (moves, most) =>
    t("this game has {moves} moves, and the review takes up to {most}", { moves, most }),
  home: () => t("the tower is already home"),
  smallestRests: (disc, from, to) =>
    t("disc 1 has just moved, so it rests. Move disc {disc} from peg {from} to peg {to}", { disc, from, to }),
  smallestDue: (disc, from, to) =>
    t("it is disc 1's turn. Move disc {disc} from peg {from} to peg {to}", { disc, from, to }),
  circlesLeft: (disc, from, to) =>
    t("disc 1 always goes round the same way. Move disc {disc} from peg {from} to peg {to}", {
      disc,
      from,
      to,
    }),
  circlesRight: (disc, from, to) =>
    t("disc 1 always goes round the same way. Move disc {disc} from peg {from} to peg {to}", {
      disc,
      from,
      to,
    }),
};

/** One with no code is of a damaged record, and its English says where. */
export function refusalInWords(code: string, values: string[], english: string): string {
  const worded = wordings[code]?.(
    ...values.map((value) => (/^\d{1,9}$/.test(value) ? Number(value) : value)),
  );
  return worded ?? (language() === "en" ? english : t("it is damaged"));
}
