import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "../support/fixtures.js";
import { hanoi, inProject, program, solution } from "../support/program.js";

const rowsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
test("a class is marked as a table, CSV or JSON, and no file stops the others", ({}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const texts = { "a.txt": "1 2\n1 3\n2 3", "empty.txt": "", "short, too.txt": "1 2\n1 2" };
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(outputDir, name), text);
  const files = [...Object.keys(texts).map((name) => join(outputDir, name)), "=1+1"];
  const check = (...flags) => hanoi(["check", "--discs", "2", ...flags, ...files]);
  expect(rowsOf(check("--json").stdout)).toMatchObject([
    { file: files[0], verdict: "optimal", legal_moves: 3, position: "//2,1", moves_left: 0 },
    { verdict: "unreadable", error: "no moves were found" },
    { verdict: "illegal", legal_moves: 1, position: "2/1/", moves_left: 2 },
    { verdict: "unreadable", error: expect.stringContaining("No such file") },
  ]);
  expect(check("--csv").stdout).toMatch(
    /^file,verdict,.*\n.*\n.*\n"[^"]*short, too.txt",illegal,2,3,2,.*\n'=1\+1,unreadable/,
  );
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^file +verdict.*\n.*a.txt +optimal +3 +3\n/),
  });
  expect(hanoi(["check", "--discs", "2", files[0], files[0]]).status).toBe(0);
});

test("--jsonl answers each line while the pipe stays open, whatever the line holds", async () => {
  const checker = spawn(program, ["check", "--jsonl", "--discs", "2", "--memory", "1M"]);
  const replies = createInterface(checker.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => {
    checker.stdin.write(`${typeof line === "string" ? line : JSON.stringify(line)}\n`);
    return JSON.parse((await replies.next()).value);
  };
  const [puzzle] = rowsOf(hanoi("generate --discs 4 --pegs 4 --rules ring --goal picture --seed 1").stdout);
  const moves = solution(`--from ${puzzle.start} --to ${puzzle.goal} --rules ring`);
  expect(await ask({ ...puzzle, answer: moves })).toMatchObject({ id: puzzle.id, verdict: "optimal" });
  expect(await ask({ id: [7], answer: "A -> B" })).toMatchObject({
    id: [7],
    verdict: "unfinished",
    moves_left: 2,
  });
  expect(await ask({ answer: ["0 2"], discs: 1, goal: "C", first_peg: 0 })).toMatchObject({
    verdict: "optimal",
  });
  for (const [line, cause] of [
    ['{"answer": ', "not a JSON object"],
    [{ id: 1 }, "no answer"],
    [{ answer: "1 3", discs: 99 }, "discs must be"],
    ["[".repeat(50_000), "nested"],
    ["x".repeat(400_000), "longer than 83333 bytes"],
  ])
    expect(await ask(line)).toMatchObject({ verdict: "unreadable", error: expect.stringContaining(cause) });
  expect(await ask({ answer: "1 2\n1 3\n2 3" })).toMatchObject({ verdict: "optimal" });
  checker.stdin.end();
  expect(await once(checker, "exit")).toEqual([1, null]);
});

test("UTF-16 of either order and Latin-1 are read", () => {
  const text = "Déplacer de A à B\r\nDéplacer de A à C\r\nDéplacer de B à C\r\n";
  const marked = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const bytes of [
    marked,
    Buffer.from(marked).swap16(),
    Buffer.from(text, "latin1"),
    Buffer.from("1 2\n1 3\n2 3", "utf16le"),
  ])
    expect(hanoi("check --discs 2", bytes).stdout).toMatch(/^Optimal/);
});

test("--explain gives the losses as sentences or as JSON, and says why where it cannot", () => {
  const game = "12 13 21 32 12 13 21 23 13".replace(/(\d)(\d) ?/g, "$1 $2\n");
  const explained = (flags, moves) => JSON.parse(hanoi(`check --explain --json ${flags}`, moves).stdout);
  expect(hanoi("check --discs 3 --explain", game).stdout).toContain(
    "\nmove 2, in moves 1 to 5: To free disc 3, disc 2 only needed to reach peg 2.",
  );
  expect(explained("--discs 3", game).losses).toMatchObject([
    {
      move: 2,
      disc: 2,
      kind: "wrong_peg",
      cost: 2,
      first: 1,
      last: 5,
      before: 1,
      after: 3,
      better: { from: 1, to: 2, position: "3,2//1", before: 1, after: 1 },
    },
  ]);
  expect(explained("--discs 1", "1 3").losses).toEqual([]);
  expect(explained("--discs 3", "1 3")).toMatchObject({ verdict: "unfinished", losses: null });
  expect(explained("--discs 1 --memory 20M", `${"1 2\n2 1\n".repeat(50_000)}1 3`)).toMatchObject({
    verdict: "solved",
    losses: null,
    losses_note: expect.stringContaining("memory budget (see --memory)"),
  });
  expect(JSON.parse(hanoi("check --json --discs 3", game).stdout)).not.toHaveProperty("losses");
});

test("levels --date refuses a date that there is none of", () => {
  expect(hanoi("levels --date 2027-02-29")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("2027-02-29"),
  });
});

const linesOf = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

test("--lines shows how each line was read, after a refusal too", () => {
  const text = "<think>\n1 3\n</think>\nA = left\nMove 2 disks from A to C:\nA -> B, A -> C\nB -> C\n";
  expect(JSON.parse(hanoi("check --discs 2 --lines --json", text).stdout).lines).toMatchObject([
    { use: "unmarked" },
    { use: "unmarked", text: "1 3" },
    { use: "unmarked" },
    { use: "legend" },
    { use: "sketch" },
    {
      line: 6,
      use: "move",
      moves: [
        [1, 2],
        [1, 3],
      ],
    },
    { use: "move" },
  ]);
  expect(hanoi("check --discs 2 --lines", "1 2\nA ->\n1 3")).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/ 2 +unreadable +\| A ->\n/),
  });
});

const output = (name) => inProject(`tests/data/outputs/${name}.txt`);

test("with no size it refuses, and names the flags or fields of what the moves would solve", () => {
  expect(hanoi(["check", output("wrong-base-case")])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/give --discs N .*would solve --discs 2\)/),
  });
  expect(hanoi(["check", output("wrong-target-peg")]).stderr).toContain("would solve --discs 3 --to 2)");
  expect(rowsOf(hanoi("check --jsonl", linesOf({ answer: "2 1" })).stdout)).toMatchObject([
    { verdict: "unreadable", error: expect.stringContaining('would solve "start": "/1/", "goal": 1') },
  ]);
});

test("a solution to another puzzle says so first, with flags under which it passes", () => {
  for (const [name, goal, sentence] of [
    ["wrong-base-case", "3", "This solves 2 discs, not 3."],
    ["wrong-target-peg", "C", "This solves 3 discs to peg B, not to peg C."],
    ["wrong-target-by-foreign-name", "Ziel", "This solves 3 discs to peg Hilfsstab, not to peg Ziel."],
  ]) {
    const { status, stdout } = hanoi(["check", "--discs", "3", "--to", goal, output(name)]);
    const [, said, flags] = /^(.*) To check it as that, give (.*)\.\n/.exec(stdout);
    expect([status, said]).toEqual([1, sentence]);
    expect(hanoi(["check", ...flags.split(" "), output(name)]).status).toBe(0);
  }
  expect(hanoi(["check", "--discs", "3", "--csv", output("wrong-base-case")]).stdout).toMatch(
    /,solves\n.*,"2,1\/\/ to \/\/2,1"\n$/,
  );
});

test("pegs with no known order are refused, with their names and the flag that settles it", () => {
  expect(hanoi(["check", "--discs", "3", "--to", "3", output("right-target-by-its-name")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"red", "green", "blue"; give --to with the goal\'s name'),
  });
});

test("--jsonl refuses no lines at all, and one JSON text of several", () => {
  const rows = [{ discs: 1, answer: "1 3" }];
  for (const [input, cause] of [
    ["", "no lines"],
    ["\uFEFF\r\n\n", "no lines"],
    [JSON.stringify(rows), "JSON array"],
    [JSON.stringify(rows, null, 2), "JSON array"],
    [JSON.stringify(rows[0], null, 2), "over several lines"],
  ])
    expect(hanoi("check --jsonl", input), input).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
});

test("--keep carries a line's other fields through, and renames one that the verdict gives otherwise", () => {
  const line = linesOf({ model: "m", discs: 1, verdict: "pending", minimum: 1, answer: "1 3" });
  const [row] = rowsOf(hanoi("check --jsonl --keep", line).stdout);
  expect(row).toMatchObject({ model: "m", verdict: "optimal", input_verdict: "pending", minimum: 1 });
  expect(Object.keys(row).filter((name) => /answer|input_minimum/.test(name))).toEqual([]);
  expect(rowsOf(hanoi("check --jsonl", line).stdout)[0]).not.toHaveProperty("model");
});

test("--summary counts verdicts by size", () => {
  const lines = linesOf(
    { discs: 2, answer: "1 2\n1 3\n2 3" },
    { discs: 2, answer: "1 3\n1 3" },
    { start: "1///", answer: "no idea" },
    { answer: "" },
  );
  expect(hanoi("check --jsonl --summary --csv", lines)).toMatchObject({
    status: 1,
    stdout:
      "discs,pegs,answers,optimal,solved,unfinished,illegal,unreadable\n,,1,0,0,0,0,1\n1,4,1,0,0,0,0,1\n2,3,2,1,0,0,1,0\n",
  });
  expect(hanoi("check --jsonl --summary", lines).stdout).toMatch(/\n +all +4 +1 +0 +0 +1 +2\n$/);
});

test("a prompt states its puzzle and rules, and the answer that it asks for passes --strict", () => {
  const [task] = rowsOf(hanoi("generate --discs 4 --rules ring --seed 1 --prompt").stdout);
  expect(task.prompt).toContain("1 to 2, 2 to 3, 3 to 1.");
  for (const [peg, discs] of task.start.split("/").entries())
    expect(task.prompt).toContain(`Peg ${peg + 1}: ${discs.replaceAll(",", ", ") || "empty"}\n`);
  const answer = hanoi(`solve --from ${task.start} --to ${task.goal} --rules ring --format pairs`).stdout;
  const rows = rowsOf(
    hanoi("check --jsonl --strict", linesOf({ ...task, answer }, { ...task, answer: `Sure!\n${answer}` }))
      .stdout,
  );
  expect(rows.map(({ verdict }) => verdict)).toEqual(["optimal", "unreadable"]);
});

test("past a limit, generate and --jsonl refuse and name it", () => {
  expect(hanoi("generate --discs 12 --count 1000000 --memory 20").stderr).toMatch(
    /at most \d+ puzzles \(see --memory/,
  );
  const wide = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`field${at}`, at]));
  expect(hanoi("check --jsonl", linesOf(wide)).stdout).toContain("more than 1000 fields");
});
