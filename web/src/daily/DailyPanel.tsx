import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openGame } from "../play/session";
import { finishedDates, places, recordAt } from "../storage/bests";
import { Button } from "../ui/Button";
import { clockTime } from "../ui/format";
import { useTicks } from "../ui/hooks";
import { Leaderboard } from "./Leaderboard";
import { NameForm, OwnEntry } from "./OwnEntry";
import { streak } from "./share";
import { today } from "./today";
import "./daily.css";

function Countdown({ playing }: { playing: string }): JSX.Element {
  useTicks(1000);
  const day = today();
  return (
    <>
      <dl class="figures tiles">
        <div>
          <dt>Next in</dt>
          <dd data-testid="countdown">{clockTime(day.msLeft)}</dd>
        </div>
        <div class="gilt">
          <dt>Streak</dt>
          <dd data-testid="streak">{streak()}</dd>
        </div>
        <div>
          <dt>Played</dt>
          <dd>{finishedDates().length}</dd>
        </div>
      </dl>
      {playing !== day.date && (
        <Button look="primary" onClick={() => openGame(recordAt(places.daily(day.date)) ?? day.record)}>
          Play today's tower
        </Button>
      )}
    </>
  );
}

export function DailyPanel({ playing }: { playing: string }): JSX.Element {
  const [chosen, setChosen] = useState<string | null>(null);
  const latest = today().date;
  const date = chosen ?? playing;
  return (
    <>
      <Countdown playing={playing} />
      <Leaderboard date={date} latest={latest} onDate={setChosen} />
      <NameForm />
      <OwnEntry key={date} date={date} />
    </>
  );
}
