import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../app/Link";
import { streak } from "../daily/share";
import { catalog } from "../engine/play";
import { bestOfLevel } from "../play/ChallengePanel";
import { finishedDates, gameAt, places } from "../storage/bests";
import { player } from "../storage/player";
import { Button } from "../ui/Button";
import { counted, dayName, exactTime, range } from "../ui/format";
import { Stars } from "../ui/Stars";
import { TableHead } from "../ui/TableHead";
import { Transfer } from "./Transfer";
import "./records.css";

const reviewLink = (place: string): string => `?${new URLSearchParams({ review: place })}`;

function FreeRecord({ place }: { place: string }): JSX.Element {
  const best = gameAt(place);
  if (!best) return <span class="muted">–</span>;
  const isPerfect = best.result?.extraMoves === 0;
  return (
    <Link href={reviewLink(place)} class={isPerfect ? "perfect" : ""}>
      <b>
        {isPerfect && "★ "}
        {counted(best.moves, "move")}
      </b>{" "}
      <small>{exactTime(best.timeMs)}</small>
    </Link>
  );
}

function FreeRecords(): JSX.Element {
  const pegCounts = range(...catalog.pegs);
  return (
    <section class="card stack free" aria-label="Free play">
      <h2>Free play</h2>
      <table>
        <TableHead of={["Discs", ...pegCounts.map((pegs) => `${pegs} pegs`)]} />
        <tbody>
          {range(...catalog.discs).map((discs) => (
            <tr key={discs}>
              <th scope="row">{discs}</th>
              {pegCounts.map((pegs) => (
                <td key={pegs}>
                  <FreeRecord place={places.free(discs, pegs)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        From a tower, with no hint or AI. A star marks the minimum. Choose a record to review it.
      </p>
    </section>
  );
}

function ChallengeRecords(): JSX.Element {
  return (
    <section class="card stack" aria-label="Challenge">
      <h2>Challenge</h2>
      <table>
        <TableHead of={["Level", "Stars", "Best score"]} />
        <tbody>
          {catalog.levels.map(({ mode, title, discs }) => {
            const { stars, score } = bestOfLevel(mode);
            return (
              <tr key={mode}>
                <th scope="row">
                  {title} <small>{discs} discs</small>
                </th>
                <td>
                  <Stars count={stars} />
                </td>
                <td>
                  {score ? (
                    <Link href={reviewLink(places.score(mode))}>{score}</Link>
                  ) : (
                    <span class="muted">–</span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function DailyRow({ date }: { date: string }): JSX.Element {
  const scoring = gameAt(places.daily(date))?.result?.scoring;
  const entry = player.value.entries[date];
  return (
    <tr>
      <th scope="row">{dayName(date)}</th>
      <td>
        <Stars count={scoring?.stars ?? 0} />
      </td>
      <td>
        <Link href={reviewLink(places.daily(date))}>{exactTime(scoring?.totalMs ?? 0)}</Link>
      </td>
      <td>{(entry?.state === "ranked" && entry.rank) || <span class="muted">–</span>}</td>
    </tr>
  );
}

function DailyHistory(): JSX.Element {
  const [shown, setShown] = useState(7);
  const dates = finishedDates();
  return (
    <section class="card stack" aria-label="Daily">
      <div class="spread">
        <h2>Daily</h2>
        <p>Streak: {counted(streak(), "day")}</p>
      </div>
      {dates.length === 0 ? (
        <p class="empty">No Daily finished yet.</p>
      ) : (
        <table>
          <TableHead of={["Day", "Stars", "Score", "Rank"]} />
          <tbody>
            {dates.slice(0, shown).map((date) => (
              <DailyRow key={date} date={date} />
            ))}
          </tbody>
        </table>
      )}
      {dates.length > shown && <Button onClick={() => setShown(shown + 30)}>Earlier days</Button>}
    </section>
  );
}

export function RecordsScreen(): JSX.Element {
  return (
    <div class="page">
      <h1>Records</h1>
      <div class="records">
        <FreeRecords />
        <div class="stack">
          <ChallengeRecords />
          <DailyHistory />
          <Transfer />
        </div>
      </div>
    </div>
  );
}
