import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inProject } from "../tests/support/program.js";
import { openAttempts, puzzle, rateOf, request, serverWith } from "./full-board.js";
import { median, report } from "./report.js";

const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")}/s`;
const rounds = (measure) => {
  const pairs = Array.from({ length: 5 }, (_, round) => measure(round));
  return pairs[0].map((_, side) => median(pairs.map((pair) => pair[side])));
};

const servers = [await serverWith(10_000), await serverWith(100_000)];
try {
  // Spread over the whole board, and never the same twice running, so that the cache of pages is no help.
  const reads = {
    "a page of the board": (_ids, place) => `leaderboard/${puzzle.date}?limit=20&offset=${place}`,
    "a player's rank": (ids, place) => `attempts/${ids[place]}/result`,
  };
  for (const [name, path] of Object.entries(reads)) {
    const [small, large] = rounds((round) =>
      servers.map((server) => {
        const places = Array.from(
          { length: 4000 },
          (_, at) => ((round * 4000 + at) * 7919) % (server.ids.length - 20),
        );
        return rateOf(
          server,
          places.map((place) => request("GET", path(server.ids, place))),
          1,
        );
      }),
    );
    report(
      `${name}, cost at 100,000 results over 10,000`,
      small / large,
      { atMost: 2 },
      `${perSecond(large)} against ${perSecond(small)}`,
    );
  }

  const full = servers[1];
  const bareRate = () =>
    Number(execFileSync(inProject("build/bench_bare_commits"), [join(full.data, "bare.sqlite"), "3000"]));
  const [bare, alone, together] = rounds(() => [
    bareRate(),
    ...[1, 16].map((connections) => rateOf(full, openAttempts(full, 3000).results, connections)),
  ]);
  report(
    "results stored over bare synced commits, 16 connections",
    together / bare,
    { atLeast: 0.5 },
    `${perSecond(together)} against ${perSecond(bare)}`,
  );
  console.log(
    `       the same from one connection, each waiting for its own commit: ${(alone / bare).toFixed(2)}× (${perSecond(alone)})`,
  );
} finally {
  await Promise.all(servers.map((server) => server.remove()));
}
