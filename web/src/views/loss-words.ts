/** src/coach/sentences.cpp words the same reasons for the command line, and a test holds the two together. */

import type { ComponentChildren } from "preact";
import { discMark, pegMark } from "../board/marks";
import type { Loss } from "../engine/coach";
import { rich } from "../words/rich";

function valuesOf(loss: Loss): Record<string, ComponentChildren> {
  const { step, better, purpose, target, goal, cost } = loss;
  return {
    cost,
    disc: discMark(step.disc),
    larger: discMark(purpose?.disc ?? step.disc),
    peg: pegMark(target, goal),
    wrongPeg: pegMark(step.to, goal),
    betterPeg: pegMark((better ?? step).to, goal),
  };
}

function needInWords(loss: Loss): ComponentChildren {
  const values = valuesOf(loss);
  switch (loss.need) {
    case "home":
      return loss.better
        ? rich("Disc {disc} belongs on peg {peg}.", values)
        : rich("Disc {disc} was already in its place on peg {peg}.", values);
    case "frees":
      return rich("To free disc {larger}, disc {disc} only needed to reach peg {peg}.", values);
    case "makesRoom":
      return rich("To make room for disc {larger}, disc {disc} only needed to reach peg {peg}.", values);
    case "aside":
      return loss.better
        ? rich("Disc {disc} ended up on peg {peg}.", values)
        : rich("On peg {peg}, disc {disc} was already out of the way of disc {larger}.", values);
  }
}

function clueInWords({ clue, other, peg, parked, goal }: Loss): ComponentChildren {
  const values = { peg: pegMark(parked.from, goal), lastPeg: pegMark(peg, goal), disc: discMark(other || 1) };
  switch (clue) {
    case "blocks":
      return rich("On peg {peg} it blocked disc {disc}, which had to go there.", values);
    case "covers":
      return rich("On peg {peg} it covered disc {disc}, which still had to move.", values);
    case "farFromEnd":
      return peg === parked.to
        ? rich("It had to go there later anyway.")
        : rich("From peg {peg} it had further to go to reach peg {lastPeg}.", values);
    case "buried":
      return rich("On peg {peg} it was stuck under disc {disc}, and still had to move.", values);
    case "unneeded":
      return rich("It was not in the way there.");
    case "farFromStart":
      return rich("Peg {peg} was further away.", values);
    case "occupied":
      return rich("To put it on peg {peg}, disc {disc} had to be cleared off first.", values);
    case "waits":
      return rich("To stay on peg {peg}, it had to wait for disc {disc} to move.", values);
    case "none":
      return rich("It was on peg {peg} instead.", values);
  }
}

function costOfSetup({ cost, busier, isLap }: Loss): ComponentChildren {
  if (!busier) return rich("That cost {cost, plural, one {# move} other {# moves}}.", { cost });
  const values = { cost, disc: discMark(busier) };
  return isLap
    ? rich(
        "That meant an extra lap of the ring for disc {disc}, and cost {cost, plural, one {# move} other {# moves}}.",
        values,
      )
    : rich(
        "That meant more work for disc {disc}, and cost {cost, plural, one {# move} other {# moves}}.",
        values,
      );
}

/** One sentence, for where there is no board to show it on. */
export function lossInBrief(loss: Loss): ComponentChildren {
  const values = valuesOf(loss);
  const setup = (): typeof values => ({
    ...values,
    parkedDisc: discMark(loss.parked.disc),
    peg: pegMark(loss.parked.to, loss.goal),
  });
  switch (loss.fault) {
    case "cameBack":
      return rich(
        "Moving disc {disc} away from peg {peg} and back cost {cost, plural, one {# move} other {# moves}}.",
        values,
      );
    case "wentRound":
      return rich(
        "Sending disc {disc} all the way round cost {cost, plural, one {# move} other {# moves}}.",
        values,
      );
    case "detour":
      return rich("Disc {disc} did not need to visit peg {wrongPeg} before peg {peg}.", values);
    case "shortcut":
    case "stopover":
      return rich(
        "Taking disc {disc} to peg {peg} by way of peg {betterPeg} saves {cost, plural, one {# move} other {# moves}}.",
        values,
      );
    case "misplaced":
      return rich("Before disc {disc} moved, the best place for disc {parkedDisc} was peg {peg}.", setup());
    case "disturbed":
      return rich("Disc {parkedDisc} could have stayed on peg {peg} until disc {disc} had moved.", setup());
  }
}

function sentencesOf(loss: Loss): ComponentChildren[] {
  const values = valuesOf(loss);
  switch (loss.fault) {
    case "cameBack":
      return [
        needInWords(loss),
        rich("Moving it away and back cost {cost, plural, one {# move} other {# moves}}.", values),
      ];
    case "wentRound":
      return [
        needInWords(loss),
        rich("Sending it all the way round cost {cost, plural, one {# move} other {# moves}}.", values),
      ];
    case "detour":
      return [
        needInWords(loss),
        rich(
          "It went to peg {wrongPeg} first, which cost {cost, plural, one {# move} other {# moves}}.",
          values,
        ),
      ];
    case "shortcut":
      return [lossInBrief(loss), rich("It looks longer, but the smaller discs move less.")];
    case "stopover":
      return [lossInBrief(loss), rich("It went by way of peg {wrongPeg} instead.", values)];
    case "misplaced":
    case "disturbed":
      return [lossInBrief(loss), clueInWords(loss), costOfSetup(loss)];
  }
}

/** What was needed, why, and what it cost. */
export const lossInWords = (loss: Loss): ComponentChildren =>
  sentencesOf(loss).map((sentence, at) => [at > 0 && " ", sentence]);
