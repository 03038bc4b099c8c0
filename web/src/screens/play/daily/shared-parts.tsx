import { dayGameOf } from "../../../state/day-games";
import { dayName } from "../../../ui/format";
import { modeTitle } from "../../../words/names";
import type { ModeParts } from "../PlayView";
import { DailyPanel } from "./DailyPanel";
import { OverBoard } from "./DayGames";
import "./daily.css";

/** The one screen that the tower and the puzzle have. */
export const sharedParts: Pick<ModeParts, "panelTitle" | "name" | "Panel" | "Notice"> = {
  panelTitle: () => modeTitle("daily"),
  name: (view) => [
    modeTitle("daily"),
    dayName(dayGameOf(view)?.date ?? "", { day: "numeric", month: "short" }),
  ],
  Panel: DailyPanel,
  Notice: ({ shown, children }) => (
    <>
      <OverBoard view={shown.view} />
      {children}
    </>
  ),
};
