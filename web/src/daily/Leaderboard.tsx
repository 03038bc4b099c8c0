import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeEntry, player } from "../storage/player";
import { Button } from "../ui/Button";
import { counted, dayName, exactTime } from "../ui/format";
import { useTicks } from "../ui/hooks";
import { TableHead } from "../ui/TableHead";
import { ask, type BoardPage, type RankedEntry, resultPath } from "./api";

interface Board extends BoardPage {
  date: string;
  own: number | null;
}

const pageSize = 10;
const mostShown = 100;

async function fetchBoard(date: string, limit: number, attempt: string | undefined): Promise<Board | "away"> {
  const [top, standing] = await Promise.all([
    ask<BoardPage>("GET", `leaderboard/${date}?limit=${limit}`),
    attempt ? ask<BoardPage & RankedEntry>("GET", resultPath(attempt)) : null,
  ]);
  if (top.kind !== "ok" || !top.value.entries) return "away";
  if (standing?.kind === "refused" && standing.code === "removed") changeEntry(date, { state: "removed" });
  if (standing?.kind !== "ok") return { ...top.value, date, own: null };
  const { rank, score_ms, entries } = standing.value;
  changeEntry(date, { rank, scoreMs: score_ms });
  const below = entries.filter((entry) => entry.rank > top.value.entries.length);
  return { total: top.value.total, entries: [...top.value.entries, ...below], date, own: rank };
}

function Rows({ board }: { board: Board }): JSX.Element {
  return (
    <table class="ranks">
      <caption>{counted(board.total, "result")}</caption>
      <TableHead of={["Rank", "Name", "Moves", "Score"]} />
      <tbody>
        {board.entries.map((entry, row) => (
          <tr
            key={entry.rank}
            aria-current={entry.rank === board.own || undefined}
            class={entry.rank > (board.entries[row - 1]?.rank ?? 0) + 1 ? "after-gap" : ""}
          >
            <td>{entry.rank}</td>
            <td>
              <bdi class={entry.name ? "" : "muted"}>{entry.name || "Anonymous"}</bdi>
              {entry.rank === board.own && <small> (you)</small>}
            </td>
            <td>{entry.moves}</td>
            <td>{exactTime(entry.score_ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export function Leaderboard({
  date,
  latest,
  onDate,
}: {
  date: string;
  latest: string;
  onDate(date: string): void;
}): JSX.Element {
  const [limit, setLimit] = useState(pageSize);
  const [board, setBoard] = useState<Board | "away" | null>(null);
  const entry = player.value.entries[date];
  const attempt = entry?.state === "ranked" ? entry.attempt : undefined;
  const refreshes = useTicks(20_000);
  useEffect(() => {
    let isWanted = true;
    void fetchBoard(date, limit, attempt).then((fetched) => isWanted && setBoard(fetched));
    return () => {
      isWanted = false;
    };
  }, [date, limit, attempt, entry?.name, refreshes]);

  const shown = board !== "away" && board?.date === date ? board : null;
  return (
    <section class="stack" aria-label="Leaderboard">
      <div class="spread">
        <Button icon="previous" label="Day before" onClick={() => onDate(dayAfter(date, -1))} />
        <h3 aria-live="polite">{date === latest ? "Today's ranks" : dayName(date)}</h3>
        <Button
          icon="next"
          label="Day after"
          isDisabled={date >= latest}
          onClick={() => onDate(dayAfter(date, 1))}
        />
      </div>
      {board === "away" && (
        <p class="empty">
          The leaderboard cannot be reached. You can still play; your result is kept here, unranked.
        </p>
      )}
      {board !== "away" && !shown && <p class="empty">Loading…</p>}
      {shown?.total === 0 && (
        <p class="empty">{date === latest ? "No results yet. Be the first." : "No results on this day."}</p>
      )}
      {shown && shown.total > 0 && <Rows board={shown} />}
      {shown && shown.total > limit && limit < mostShown && (
        <Button onClick={() => setLimit(mostShown)}>Show more</Button>
      )}
    </section>
  );
}
