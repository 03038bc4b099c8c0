import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { hanoi, inProject } from "../support/program.js";
import { secretOf } from "../support/server.js";

const host = secretOf(0);
const as = (player) => ({ Authorization: `Bearer ${secretOf(player)}` });
const refusalOf = ({ status, error }) => `${status} ${error?.code}`;

test("a race ranks each first try by score, and shows its games to the host and to finishers", async ({
  server,
}) => {
  const room = await server.makeRoom("race", { title: " <b>Go</b> " });
  await room.play(1, room.record(1));
  await room.play(2, room.record(0, 1000));
  await server.api("POST", "attempts", { player: secretOf(3), room: room.id });
  expect(await server.api("GET", `rooms/${room.id}`)).toMatchObject({
    title: "<b>Go</b>",
    minimum: 7,
    open: true,
    begun: 3,
    total: 2,
    entries: [
      { name: "P2", score_ms: 6000 },
      { name: "P1", score_ms: 8 * 200 + 2 * 5000 },
    ],
  });
  expect(refusalOf(await room.play(1))).toBe("409 already_ranked");
  for (const [player, status] of [
    [0, 200],
    [1, 200],
    [3, 403],
    [9, 403],
  ])
    expect((await server.api("GET", `rooms/${room.id}/results`, undefined, as(player))).status).toBe(status);
  expect((await server.api("GET", `rooms/${room.id}/results`)).status).toBe(403);
});

test("a race is timed from Start by its record, however late that is sent", async ({ server }) => {
  const room = await server.makeRoom("race");
  const { id } = await server.api("POST", "attempts", { player: secretOf(1), room: room.id });
  await server.restartAt("2030-06-15T15:00:00Z");
  const afterThought = room.record().replace(/^\d+(?= move)/gm, (ms) => Number(ms) + 9000);
  expect((await room.play(1, afterThought)).score_ms).toBe(9000 + 6 * 200);
  expect((await server.api("GET", `attempts/${id}/result`)).entries).toMatchObject([{ name: "P1" }]);
});

test("an exercise ranks the best try by moves and then by who got there first", async ({ server }) => {
  const room = await server.makeRoom("exercise");
  for (const [player, detours] of [
    [1, 2],
    [2, 1],
    [1, 3],
    [1, 3],
    [1, 1],
    [1, 2],
  ])
    await room.play(player, room.record(detours), player === 1 ? "=1+1" : "Bo");
  const { entries } = await server.api("GET", `rooms/${room.id}/results`, undefined, as(0));
  expect(entries).toMatchObject([
    { name: "Bo", tries: 1 },
    { moves: 9, tries: 3, record: room.record(1), first_record: room.record(2) },
  ]);
  expect((await server.api("GET", `rooms/${room.id}/results`, undefined, as(2))).status).toBe(403);
  const csv = await (
    await fetch(`${server.url}api/v1/rooms/${room.id}/results?format=csv`, { headers: as(0) })
  ).text();
  expect(csv.split("\r\n")[2]).toMatch(/^2,'=1\+1,9,7,3,/);

  await server.api("DELETE", `rooms/${room.id}/results`, { host, entry: entries[0].entry });
  expect(await server.names(room.id, "rooms")).toEqual(["=1+1"]);
  expect(refusalOf(await room.play(2))).toBe("409 removed");
});

test("a pupil's entry keeps its name for the host when they do better", async ({ server }) => {
  const room = await server.makeRoom("exercise");
  await room.play(1, room.record(1));
  const [{ entry }] = (await server.api("GET", `rooms/${room.id}/results`, undefined, as(0))).entries;
  await room.play(1);
  expect((await server.api("DELETE", `rooms/${room.id}/results`, { host, entry })).removed).toBe(true);
});

test("each bad room, record or request is refused, and changes nothing", async ({ server }) => {
  for (const [more, refusal] of [
    [{ kind: "daily" }, "422 bad_kind"],
    [{ goal: "1" }, "422 bad_puzzle"],
    [{ start: "9,8,7,6,5,4,3,2,1//", rules: "row" }, "422 bad_puzzle"],
    [{ title: "x".repeat(81) }, "422 bad_title"],
    [{ host: "me" }, "400 bad_player"],
  ])
    expect(refusalOf(await server.makeRoom("race", more))).toBe(refusal);
  const [room, other] = [await server.makeRoom("exercise"), await server.makeRoom("race")];
  expect(refusalOf(await room.play(1, other.record()))).toBe("422 wrong_puzzle");
  expect(refusalOf(await room.play(1, room.record().replace("0 move", "0 hint\n0 move")))).toBe(
    "422 illegal_record",
  );
  expect(refusalOf(await other.play(1, other.record().replace("0 move", "0 move 1 2\n0 undo\n0 move")))).toBe(
    "422 illegal_record",
  );
  for (const [method, body] of [
    ["PATCH", { open: false }],
    ["DELETE", {}],
  ])
    expect(refusalOf(await server.api(method, `rooms/${room.id}`, { ...body, host: secretOf(1) }))).toBe(
      "403 not_host",
    );

  await server.api("PATCH", `rooms/${room.id}`, { host, open: false });
  for (const player of [1, 2]) expect(refusalOf(await room.play(player))).toBe("409 room_closed");
  expect(await server.api("PATCH", `rooms/${room.id}`, { host, open: true })).toMatchObject({
    open: true,
    total: 0,
    begun: 1,
  });
  expect((await room.play(1)).rank).toBe(1);
  await server.api("DELETE", `rooms/${room.id}`, { host });
  expect(refusalOf(await server.api("GET", `rooms/${room.id}`))).toBe("404 no_room");
});

test("a room holds 1,000 players, and an address makes 60 rooms a minute", async ({ server }) => {
  const room = await server.makeRoom("race");
  const begin = (player) => server.api("POST", "attempts", { player: secretOf(player), room: room.id });
  // Attempts with no result take no places.
  for (const act of [(player) => begin(2000 + player), room.play]) {
    for (let first = 1; first <= 1000; first += 50) {
      const replies = await Promise.all(Array.from({ length: 50 }, (_, at) => act(first + at)));
      expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
    }
  }
  expect(refusalOf(await room.play(2001))).toBe("409 room_full");
  expect(refusalOf(await room.play(1001))).toBe("409 room_full");
  const made = await Promise.all(Array.from({ length: 100 }, () => server.makeRoom("race")));
  expect(made.map(refusalOf)).toContain("429 rate_limited");
});

test("a room expires 90 days after its last result, and leaves nothing", async ({ server }) => {
  const [idle, used] = [await server.makeWorksheet([1, 2]), await server.makeRoom("race")];
  await idle.play(1, 2);
  await server.restartAt("2030-08-15T12:00:00Z");
  await used.play(1);
  await server.restartAt("2030-09-15T12:00:00Z");
  expect(refusalOf(await server.api("GET", `rooms/${idle.id}`))).toBe("404 no_room");
  expect(hanoi(`remove --room ${idle.id} --data ${server.data}`).status).toBe(2);
  expect(hanoi(`remove --room ${used.id} --data ${server.data}`).status).toBe(0);
  const left = `SELECT bytes ${"rooms puzzles players attempts results games charges shares".replace(/\w+/g, "+ (SELECT count(*) FROM $&)")} FROM room_space`;
  expect(execFileSync("sqlite3", [server.database, left], { encoding: "utf8" })).toBe("0\n");
});

test("with --no-rooms none is made", async ({ serve }) => {
  expect(refusalOf(await (await serve({ flags: ["--no-rooms"] })).makeRoom("race"))).toBe("404 rooms_off");
});

test("the database of version 2 opens with its Daily, its rooms and their games", async ({ server }) => {
  const stored = (name) => inProject(`tests/data/stored/${name}`);
  await server.stop();
  hanoi(["restore", stored("leaderboard-v2.sqlite"), "--data", server.data]);
  await server.restartAt("2026-12-26T12:00:00Z");
  expect(await server.names("2026-12-25")).toEqual(["Zoë"]);
  const entries = [];
  for (const [id, { host }] of Object.entries(JSON.parse(readFileSync(stored("export-v2.json"))).rooms))
    entries.push(
      ...(await server.api("GET", `rooms/${id}/results`, undefined, { Authorization: `Bearer ${host}` }))
        .entries,
    );
  expect(entries).toMatchObject([
    { name: "Zoë", moves: 7, record: expect.stringContaining("mode race") },
    { name: "李明", moves: 7, tries: 2, first_record: expect.stringContaining("move 2 1") },
  ]);
});

test("version 2's namesakes, removals and space are carried over", async ({ server }, { outputDir }) => {
  const copy = join(outputDir, "v2.sqlite");
  cpSync(inProject("tests/data/stored/leaderboard-v2.sqlite"), copy);
  const sql = (text) => execFileSync("sqlite3", [copy, text], { encoding: "utf8" }).trim();
  const [contest, id] = sql("SELECT contest, id FROM rooms WHERE title = '7B'").split("|");
  sql(`UPDATE attempts SET opened_ms = 0 WHERE contest = ${contest};
    INSERT INTO results VALUES (90, ${contest}, '李明', 9, 9, 0, 2, 'x');
    INSERT INTO games SELECT 90, 90, 0, 0, 1, bytes, first_record, '' FROM games WHERE first_record != '';
    INSERT INTO attempts VALUES ('twin', ${contest}, 'twin', 1, 90), ('removed', ${contest}, 'removed', 2, 91);`);
  await server.stop();
  hanoi(["restore", copy, "--data", server.data]);
  await server.restartAt("2026-12-26T12:00:00Z");
  const { host } = JSON.parse(readFileSync(inProject("tests/data/stored/export-v2.json"))).rooms[id];
  const { players } = await server.api("GET", `rooms/${id}/players`, undefined, {
    Authorization: `Bearer ${host}`,
  });
  expect(players).toMatchObject([
    { name: "李明", puzzles: [{ moves: 7, tries: 2 }] },
    { name: "李明 (2)", puzzles: [{ moves: 9 }] },
  ]);
  expect(hanoi(`rooms --data ${server.data}`).stdout).toMatch(new RegExp(`\n${id} +[34] +exercise +1 +2 `));
});

test("the database of version 3 opens with its worksheet, its players and their games", async ({
  server,
}) => {
  await server.stop();
  hanoi(["restore", inProject("tests/data/stored/leaderboard-v3.sqlite"), "--data", server.data]);
  await server.restartAt("2026-12-29T12:00:00Z");
  const id = execFileSync("sqlite3", [server.database, "SELECT id FROM rooms"], { encoding: "utf8" }).trim();
  expect(await server.api("GET", `rooms/${id}`)).toMatchObject({ title: "7B", hide_minimums: true });
  expect((await server.api("GET", `rooms/${id}/players`, undefined, as(0))).players).toMatchObject([
    { name: "Sam", puzzles: [{ moves: 1 }, { moves: 3, tries: 2 }] },
    { name: "sam (2)", puzzles: [{ begun: false }, { begun: true }] },
  ]);
  expect(
    (await server.api("GET", `rooms/${id}/results?puzzle=2`, undefined, as(0))).entries[0].first_record,
  ).toContain("move 2 1");
});

test("a room of one puzzle answers with the fields and the CSV that it had in release 2", async ({
  server,
}) => {
  const room = await server.makeRoom("race");
  await room.play(1, room.record(), "Zoë");
  const read = async (path) =>
    Buffer.from(
      await (await fetch(`${server.url}api/v1/rooms/${room.id}${path}`, { headers: as(0) })).arrayBuffer(),
    ).toString();
  const entry = '{"rank":1,"name":"Zoë","score_ms":1200,"moves":7,"hints":0,"stars":3';
  expect(await read("")).toBe(
    `{"id":"${room.id}","kind":"race","title":"","rules":"any","start":"3,2,1//","goal":"//3,2,1","minimum":7,"open":true,"begun":1,"total":1,"entries":[${entry}}]}`,
  );
  expect(await read("/results")).toBe(
    `{"total":1,"entries":[${entry},"entry":"1","tries":1,"time_ms":1200,"record":${JSON.stringify(room.record())}}]}`,
  );
  const csv = "rank,name,moves,minimum,tries,hints,time_ms,score_ms\r\n1,Zoë,7,7,1,0,1200,1200\r\n";
  expect([await read("/results?format=csv"), await read("/results?format=excel")]).toEqual([
    csv,
    `\uFEFF${csv}`,
  ]);
});
