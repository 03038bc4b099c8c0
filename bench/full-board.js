import { execFileSync } from "node:child_process";
import { daily, inProject } from "../tests/support/program.js";
import { Server, secretOf } from "../tests/support/server.js";

export const puzzle = daily(new Date().toISOString().slice(0, 10));

export function request(method, path, body) {
  const json = body ? JSON.stringify(body) : "";
  return `${method} /api/v1/${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`;
}

/** Sends each request once, and returns how many were answered a second. */
export function rateOf(server, requests, connections) {
  const client = inProject("build/bench_http_client");
  return Number(
    execFileSync(client, [`${server.port}`, `${connections}`], { input: `${requests.join("\0")}\0` }),
  );
}

/** Opens attempts for more players. Returns their ids, and the requests that would finish them. */
export function openAttempts(server, count) {
  const first = server.players ?? 0;
  server.players = first + count;
  const players = Array.from({ length: count }, (_, at) => first + at);
  // On one connection, so that the rows are in the players' order.
  rateOf(
    server,
    players.map((player) => request("POST", "attempts", { player: secretOf(player), date: puzzle.date })),
    1,
  );
  const query = `SELECT id FROM attempts WHERE rowid > ${first} ORDER BY rowid`;
  const ids = execFileSync("sqlite3", [server.database, query], { encoding: "utf8", maxBuffer: 2 ** 26 })
    .trim()
    .split("\n");
  const results = players.map((player, at) =>
    request("PUT", `attempts/${ids[at]}/result`, {
      player: secretOf(player),
      name: `Player ${player}`,
      record: puzzle.record(900 + ((player * 7919) % 5003)),
    }),
  );
  return { ids, results };
}

/** A server whose day has this many results, each sent through the API. */
export async function serverWith(results, stderr = "ignore") {
  const server = await new Server({ flags: ["--rate-limit", "0"], stderr }).start();
  server.ids = [];
  while (server.ids.length < results) {
    const batch = openAttempts(server, 10_000);
    rateOf(server, batch.results, 32);
    server.ids.push(...batch.ids);
  }
  return server;
}
