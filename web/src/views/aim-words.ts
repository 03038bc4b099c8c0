import { stepValues } from "../board/speech";
import type { Nudge } from "../engine/coach";
import type { Pegs } from "../engine/game";
import { t } from "../words/words";

type Aim = Pick<Nudge, "pegs" | "step">;

export const isReached = (aim: Aim, pegs: Pegs): boolean =>
  aim.pegs.every((stack, peg) => stack.every((disc) => pegs[peg]?.includes(disc)));

export const aimInWords = (aim: Aim, pegs: Pegs): string =>
  isReached(aim, pegs)
    ? t("Now move disc {disc} from peg {from} to peg {to}.", stepValues(aim.step))
    : t("Make way for disc {disc} to go to peg {to}.", stepValues(aim.step));
