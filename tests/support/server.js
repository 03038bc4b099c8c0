import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "./program.js";

export const secretOf = (player) => `abcdef${String(player).padStart(26, "0")}`;

/** A real `hanoi serve` on loopback, with a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "hanoi-"));
  database = join(this.data, "leaderboard.sqlite");
  /** A command that runs the server. */
  launcher = [];
  program = program;
  port = 0;
  log = "";

  /** With `now`, the server's clock starts at that instant, through libfaketime. */
  constructor({ now, flags = [], stderr = "pipe" } = {}) {
    this.flags = flags;
    this.stderr = stderr;
    this.env = { ...process.env };
    if (now) this.setClock(now);
  }

  /** From its next start. */
  setClock(now) {
    const ahead = Math.round((Date.parse(now) - Date.now()) / 1000);
    this.env.LD_PRELOAD = "/usr/$LIB/faketime/libfaketimeMT.so.1";
    this.env.FAKETIME = `${ahead < 0 ? "" : "+"}${ahead}`;
    this.env.FAKETIME_DONT_FAKE_MONOTONIC = "1";
  }

  /** A restart keeps the port. */
  async start() {
    const args = ["serve", "--port", `${this.port}`, "--data", this.data, ...this.flags];
    const [command, ...before] = [...this.launcher, this.program];
    this.process = spawn(command, [...before, ...args], {
      env: this.env,
      stdio: ["ignore", "pipe", this.stderr],
    });
    this.process.stderr?.on("data", (text) => {
      this.log += text;
    });
    this.exited = once(this.process, "close");
    const [line] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    if (!Buffer.isBuffer(line)) throw new Error(`the server did not start: ${this.log}`);
    this.urls = String(line).trim().split("\n");
    this.url = this.urls.at(-1);
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** Returns the exit code. */
  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await this.exited)[0];
  }

  async restartAt(now) {
    await this.stop();
    this.setClock(now);
    await this.start();
  }

  async remove() {
    if (this.process) await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  async api(method, path, body, headers) {
    const response = await fetch(`${this.url}api/v1/${path}`, {
      method,
      headers,
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    return { ...(await response.json()), status: response.status, headers: response.headers };
  }

  async open(player, date) {
    return (await this.api("POST", "attempts", { player: secretOf(player), date })).id;
  }

  async play(player, puzzle, paceMs, name = `P${player}`) {
    const id = await this.open(player, puzzle.date);
    return this.api("PUT", `attempts/${id}/result`, {
      player: secretOf(player),
      name,
      record: puzzle.record(paceMs),
    });
  }

  /** A room of three discs, hosted by player 0. Its `record` is a solution with that many detours. */
  async makeRoom(kind, more) {
    const { id, ...reply } = await this.api("POST", "rooms", {
      host: secretOf(0),
      kind,
      start: "3,2,1//",
      goal: "3",
      ...more,
    });
    const record = (detours = 0, paceMs = 200) =>
      `hanoi 2\nmode ${kind} ${id}\nrules any\nstart 3,2,1//\ngoal //3,2,1\n${`${"12 21 ".repeat(detours)}13 12 32 13 21 23 13`
        .split(" ")
        .map(([from, to], at) => `${at * paceMs} move ${from} ${to}\n`)
        .join("")}`;
    const play = async (player, text = record(), name = `P${player}`) => {
      const attempt = await this.api("POST", "attempts", { player: secretOf(player), room: id });
      return attempt.id
        ? this.api("PUT", `attempts/${attempt.id}/result`, { player: secretOf(player), name, record: text })
        : attempt;
    };
    return { ...reply, id, record, play };
  }

  /** A worksheet of towers of those sizes, hosted by player 0. `play` solves one, with that many detours. */
  async makeWorksheet(sizes, more) {
    const towerOf = (discs) => Array.from({ length: discs }, (_, at) => discs - at).join();
    const puzzles = sizes.map((discs) => ({ start: `${towerOf(discs)}//`, goal: "3" }));
    const room = await this.api("POST", "rooms", { host: secretOf(0), kind: "exercise", puzzles, ...more });
    const solve = (discs, from, to) =>
      discs === 0
        ? []
        : [...solve(discs - 1, from, 6 - from - to), `${from} ${to}`, ...solve(discs - 1, 6 - from - to, to)];
    const record = (discs, detours = 0) =>
      `hanoi 2\nmode exercise ${room.id}\nrules any\nstart ${towerOf(discs)}//\ngoal //${towerOf(discs)}\n${[
        ...Array(detours).fill(["1 2", "2 1"]).flat(),
        ...solve(discs, 1, 3),
      ]
        .map((move, at) => `${at * 1000} move ${move}\n`)
        .join("")}`;
    const begin = (player, puzzle, name = `P${player}`) =>
      this.api("POST", "attempts", { player: secretOf(player), room: room.id, puzzle, name });
    const play = async (player, puzzle = 1, detours = 0, name = `P${player}`) => {
      const attempt = await begin(player, puzzle, name);
      const body = { player: secretOf(player), name, record: record(sizes[puzzle - 1], detours) };
      return attempt.id
        ? { ...(await this.api("PUT", `attempts/${attempt.id}/result`, body)), attempt: attempt.id }
        : attempt;
    };
    const join = (player, name) =>
      this.api("POST", `rooms/${room.id}/players`, { player: secretOf(player), name });
    const grid = () =>
      this.api("GET", `rooms/${room.id}/players`, undefined, { Authorization: `Bearer ${secretOf(0)}` });
    return { ...room, record, begin, play, join, grid };
  }

  /** Every name on a day's board or a room's, in order, as the host sees them. */
  async names(date, route = "leaderboard", puzzle = "") {
    const names = [];
    for (;;) {
      const { total, entries } = await this.api(
        "GET",
        `${route}/${date}?limit=100&offset=${names.length}&puzzle=${puzzle}`,
        undefined,
        route === "rooms" ? { Authorization: `Bearer ${secretOf(0)}` } : {},
      );
      names.push(...entries.map((entry) => entry.name));
      if (names.length >= total) return names;
    }
  }
}
