import type { JSX } from "preact";
import { app } from "../../../state/current";
import { clockTime } from "../../../ui/format";
import { useTicks } from "../../../ui/hooks";

/** The time to the next Daily. */
export function Countdown(): JSX.Element {
  useTicks(1000);
  return (
    <span dir="ltr" translate={false} data-testid="countdown">
      {clockTime(app.calendar.day().msLeft)}
    </span>
  );
}
