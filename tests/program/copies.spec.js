import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, puzzle, test, today } from "../support/fixtures.js";
import { hanoi, inProject, program } from "../support/program.js";

const backUp = (server, copy) => hanoi(["backup", copy, "--data", server.data]);
const restore = (server, copy) => hanoi(["restore", copy, "--data", server.data]);

// biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
test.beforeEach(({}, { outputDir }) => mkdirSync(outputDir, { recursive: true }));

test("a backup taken under writes restores, twice, and what it replaces is kept", async ({ serve }, {
  outputDir,
}) => {
  const server = await serve({ flags: ["--rate-limit", "0"] });
  for (let player = 1; player <= 20; player++) await server.play(player, puzzle, 1000);
  const copy = join(outputDir, "copy.sqlite");
  const backup = spawn(program, ["backup", copy, "--data", server.data]);
  for (let player = 21; backup.exitCode === null; player++) await server.play(player, puzzle, 1000);
  expect(backup.exitCode).toBe(0);
  expect(backUp(server, copy).stderr).toContain("already exists");
  expect(restore(server, copy)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a server is running"),
  });
  const all = await server.names(today);

  for (const late of [9998, 9999]) {
    expect((await server.play(late, puzzle, 200)).rank).toBe(1);
    // Which leaves the latest results in the log alone.
    await server.stop("SIGKILL");
    const replaced = restore(server, copy).stdout.match(/is in (.*)/)[1];
    expect(
      execFileSync("sqlite3", [replaced, "SELECT name FROM results"], {
        encoding: "utf8",
      }),
    ).toContain(`P${late}`);
    const restored = await (await server.start()).names(today);
    expect(restored.length).toBeGreaterThanOrEqual(20);
    expect(restored).toEqual(all.slice(0, restored.length));
  }
});

test("a restore killed at any step leaves the old database or the new one", async ({ server }, {
  outputDir,
}) => {
  const [copy, crashed] = [join(outputDir, "copy.sqlite"), join(outputDir, "crashed")];
  await server.play(1, puzzle, 1000);
  backUp(server, copy);
  await server.play(2, puzzle, 2000);
  // Which leaves both results in the log alone.
  await server.stop("SIGKILL");
  cpSync(server.data, crashed, { recursive: true });
  const found = new Set();
  const changes =
    "openat pwrite64 ftruncate fsync fdatasync mkdir link linkat unlink unlinkat rename renameat";
  for (const call of changes.split(" ")) {
    for (let step = 1, wasKilled = true; wasKilled; step++) {
      rmSync(server.data, { recursive: true });
      cpSync(crashed, server.data, { recursive: true });
      const killing = [
        "-o",
        "/dev/null",
        "-e",
        `trace=?${call}`,
        "-e",
        `inject=?${call}:signal=KILL:when=${step}`,
      ];
      const run = spawnSync("strace", [...killing, program, "restore", copy, "--data", server.data]);
      wasKilled = run.signal === "SIGKILL";
      if (!wasKilled) expect(run.status, String(run.stderr)).toBe(0);
      const names = (await (await server.start()).names(today)).join();
      expect(names, `${call} ${step}`).toMatch(wasKilled ? /^P1(,P2)?$/ : /^P1$/);
      if (wasKilled) found.add(names);
      await server.stop("SIGKILL");
    }
  }
  expect([...found].sort()).toEqual(["P1", "P1,P2"]);
});

const sample = (version) => inProject(`tests/data/stored/leaderboard-v${version}.sqlite`);
const ask = (database, sql) => execFileSync("sqlite3", [database, sql], { encoding: "utf8" }).trim();

test("every database, copy and folder is private from the instant that it is made, whatever the umask", async ({
  server,
}, { outputDir }) => {
  await server.stop();
  const [data, copy, trace] = ["new/data", "copy.sqlite", "trace"].map((name) => join(outputDir, name));
  const unmasked = ["sh", "-c", 'umask 0; exec "$@"', "sh"];
  const modes = {};
  const noteModes = (path) => {
    const status = statSync(path);
    modes[path.slice(outputDir.length).replace(/-\d{4}-.....-1/, "")] = (status.mode & 0o777).toString(8);
    if (status.isDirectory()) for (const name of readdirSync(path)) noteModes(join(path, name));
  };
  const run = (...words) => {
    const tracing = ["strace", "-f", "-o", trace, "-e", "trace=openat,?mkdir,mkdirat"];
    execFileSync(unmasked[0], [...unmasked.slice(1), ...tracing, program, ...words, "--data", data]);
    const made = readFileSync(trace, "utf8")
      .split("\n")
      .filter((line) => /O_CREAT|mkdir/.test(line) && line.includes(outputDir));
    // Only the first of a name makes it.
    const firsts = new Map(
      made.reverse().map((line) => [line.match(/"(.*)"/)[1], line.match(/, (0\d+)/)[1]]),
    );
    return [...firsts].filter(([path]) => path !== join(data, "leaderboard.sqlite")).map(([, mode]) => mode);
  };
  rmSync(server.data, { recursive: true });
  Object.assign(server, { data, launcher: unmasked });

  await (await server.start()).play(1, puzzle, 1000);
  noteModes(data);
  expect(new Set(run("backup", copy))).toEqual(new Set(["0600"]));
  await server.stop();
  expect(new Set(run("restore", sample(2)))).toEqual(new Set(["0600", "0700"]));
  await server.start();
  for (const path of [data, copy]) noteModes(path);
  expect(modes).toMatchObject({
    "/copy.sqlite": "600",
    "/new/data": "700",
    "/new/data/leaderboard.sqlite": "600",
    "/new/data/leaderboard.sqlite-shm": "600",
    "/new/data/leaderboard.sqlite-wal": "600",
    "/new/data/replaced": "700",
    "/new/data/version-2.sqlite": "600",
  });
  expect(new Set(Object.values(modes))).toEqual(new Set(["600", "700"]));
});

for (const version of [1, 2]) {
  test(`only serve upgrades a database of version ${version}, after keeping a copy and saying where`, async ({
    server,
  }, { outputDir }) => {
    await server.stop();
    cpSync(sample(version), server.database);
    for (const command of [
      "rooms",
      "remove --rank 1 --date 2026-12-25",
      "remove --room 0",
      "host-link --room 0",
    ]) {
      expect(hanoi(`${command} --data ${server.data}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(`it is version ${version},.*start hanoi serve`),
      });
    }
    const copy = join(outputDir, "copy.sqlite");
    expect(backUp(server, copy).status).toBe(0);
    expect(readFileSync(server.database).equals(readFileSync(sample(version)))).toBe(true);
    const contents = (database) => ask(database, "PRAGMA user_version") + ask(database, ".sha3sum");
    const before = contents(server.database);
    expect(contents(copy)).toBe(before);

    for (const _ of ["upgrading", "again"]) await (await server.start()).stop();
    const told = [...server.log.matchAll(new RegExp(`from version ${version};.* is in (.*)`, "g"))];
    expect(told.map(([, kept]) => contents(kept))).toEqual([before]);
    expect(ask(server.database, "PRAGMA user_version")).toBe("3");
  });
}

test("a database that another program has open is not upgraded under it", async ({ server }) => {
  await server.stop();
  cpSync(sample(2), server.database);
  const other = spawn("sqlite3", [server.database]);
  try {
    other.stdin.write("BEGIN; SELECT count(*) FROM rooms;\n");
    await once(other.stdout, "data");
    expect(hanoi(`serve --port 0 --data ${server.data}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("stop that first"),
    });
  } finally {
    other.kill();
  }
  expect(ask(server.database, "PRAGMA user_version")).toBe("2");
});

test("a restore says how many of its rooms the next start will delete", async ({ server }, { outputDir }) => {
  const copy = join(outputDir, "copy.sqlite");
  for (const title of ["89 days", "91 days", "400 days"]) await server.makeRoom("race", { title });
  backUp(server, copy);
  await server.stop();
  expect(restore(server, copy).stdout).not.toContain("expired");
  ask(copy, `UPDATE rooms SET active_ms = ${Date.now()} - CAST(title AS INTEGER) * 86400000`);
  expect(restore(server, copy).stdout).toMatch(/2 expired rooms.*will delete when it next starts/);
  server.setClock(new Date().toISOString());
  await (await server.start()).api("GET", "health");
  expect(ask(server.database, "SELECT title FROM rooms")).toBe("89 days");
});

test("a copy that is not whole is refused, and nothing changes", async ({ server }, { outputDir }) => {
  await server.stop();
  const sound = readFileSync(inProject("tests/data/stored/leaderboard-v1.sqlite"));
  const copy = join(outputDir, "copy.sqlite");
  const before = readdirSync(server.data);
  for (const [bytes, cause] of [
    ["", "empty"],
    ["not a database, though long enough to pass for one".repeat(9), "not a database"],
    [sound.subarray(0, -4096), "malformed|damaged"],
    [sound.subarray(0, -10), "cut off|damaged"],
    [Buffer.concat([sound.subarray(0, -4096), Buffer.alloc(4096, 7)]), "malformed|damaged"],
  ]) {
    writeFileSync(copy, bytes);
    expect(restore(server, copy)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(readdirSync(server.data)).toEqual(before);
  }
  writeFileSync(server.database, "");
  expect(backUp(server, join(outputDir, "none.sqlite"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("empty"),
  });
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`a backup stopped by ${signal} leaves nothing behind`, async ({ server }, { outputDir }) => {
    await server.stop();
    execFileSync("sqlite3", [
      server.database,
      "CREATE TABLE bulk AS SELECT zeroblob(4000) FROM generate_series(1, 30000)",
    ]);
    const watcher = watch(outputDir);
    const backup = spawn(program, ["backup", join(outputDir, "copy.sqlite"), "--data", server.data]);
    await once(watcher, "change");
    watcher.close();
    backup.kill(signal);
    expect(await once(backup, "close")).toEqual([null, signal]);
    expect(readdirSync(outputDir)).toEqual([]);
  });
}

/** From its next start the data folder is a small, full disk, which only the server's namespace sees. Gives the way to run a command there. */
function fillDisk(server) {
  test.skip(
    spawnSync("unshare", ["-rm", "true"]).status !== 0,
    "this system lets no user mount a small disk",
  );
  const fill =
    'cd "$0" && mount -t tmpfs -o size=1m full "$0" && cp ./* "$0" && { cat /dev/zero >"$0/filler" 2>&-; exec "$@"; }';
  server.launcher = ["unshare", "-rm", "sh", "-c", fill, server.data];
  return (...words) =>
    spawnSync("nsenter", ["-U", "-m", "--preserve-credentials", "-t", `${server.process.pid}`, ...words], {
      encoding: "utf8",
    });
}

test("on a full disk an old database is served as it is, and is copied and upgraded once there is room", async ({
  server,
}) => {
  await server.stop();
  cpSync(sample(1), server.database);
  const there = fillDisk(server);
  await server.start();
  expect(await server.names("2026-12-25")).toEqual(["李明", "Zoë"]);
  expect((await server.api("POST", "attempts", { player: "0".repeat(32), date: today })).status).toBe(503);
  expect(server.log).not.toContain("upgraded");
  there("rm", join(server.data, "filler"));
  expect((await server.play(2, puzzle, 500)).rank).toBe(1);
  await expect.poll(() => server.log).toContain("upgraded");
  expect(there("sqlite3", server.log.match(/is in (.*)/)[1], "PRAGMA user_version").stdout).toBe("1\n");
});

for (const [before, signal] of [
  ["a clean stop", "SIGTERM"],
  ["a crash", "SIGKILL"],
]) {
  test(`on a full disk after ${before} it serves, is backed up, names the cause and recovers`, async ({
    server,
  }, { outputDir }) => {
    await server.play(1, puzzle, 1000);
    await server.stop(signal);
    const there = fillDisk(server);
    await server.start();

    expect((await fetch(server.url)).status).toBe(200);
    expect(await server.names(today)).toEqual(["P1"]);
    const refused = await server.api("POST", "attempts", { player: "0".repeat(32), date: today });
    expect(refused).toMatchObject({
      status: 503,
      error: { message: expect.stringContaining("disk is full") },
    });
    expect(there(program, "backup", join(server.data, "copy"), "--data", server.data).stderr).toContain(
      "disk is full",
    );
    const copy = join(outputDir, "copy.sqlite");
    expect(there(program, "backup", copy, "--data", server.data)).toMatchObject({ status: 0, stderr: "" });
    expect(execFileSync("sqlite3", [copy, "SELECT name FROM results"], { encoding: "utf8" })).toBe("P1\n");

    there("rm", join(server.data, "filler"));
    expect((await server.play(2, puzzle, 500)).rank).toBe(1);
  });
}
