import { spawnSync } from "node:child_process";
import { expect, test } from "../support/fixtures.js";
import { program } from "../support/program.js";

const budgetMb = 48;
/** What the program holds before it has read anything. */
const ownMb = 8;

/** Under a cap at which the system refuses it more, with the peak that it reached. */
function capped(flags, input, capMb = 4 * budgetMb) {
  const command = [
    `--data=${capMb * 1e6}`,
    "time",
    "-f",
    "%M",
    program,
    "check",
    "--threads",
    "1",
    ...flags.split(" "),
  ];
  const { status, stdout, stderr } = spawnSync("prlimit", command, {
    input,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  const rows = stdout.split("\n").filter(Boolean).map(JSON.parse);
  return { status, rows, peakMb: Number(stderr.trim().split("\n").at(-1)) / 1000 };
}

const wasteful = (moves) => `${"1 2\n2 1\n".repeat(moves / 2)}1 3\n`;

test("--explain keeps to the budget, and past it gives the verdict without losses", () => {
  const explained = (moves) => capped(`--discs 1 --explain --json --memory ${budgetMb}`, wasteful(moves));
  const [within, past] = [14_000, 500_000].map(explained);
  expect(within.rows[0].losses.reduce((sum, { cost }) => sum + cost, 0)).toBe(14_000);
  expect(past.rows).toMatchObject([
    { verdict: "solved", losses: null, losses_note: expect.stringContaining("--memory") },
  ]);
  for (const { peakMb } of [within, past]) expect(peakMb).toBeLessThan(budgetMb + ownMb);
});

test("with no flag, the budget is no more than a cap leaves", () => {
  const { status, rows } = capped("--discs 1 --explain --json", wasteful(1_000_000), 200);
  expect([status, rows]).toMatchObject([0, [{ verdict: "solved", moves: 1_000_001, losses: null }]]);
});

test("a line of --jsonl that is past the budget is one unreadable row, and the batch goes on", () => {
  const lines = [
    [{ answer: wasteful(2_400_000) }, "unreadable"],
    [{ answer: wasteful(600_000) }, "solved"],
    [{ answer: Array(600_000).fill([1, 2]) }, "unreadable"],
    [{ answer: "1 3", id: Array(1_500_000).fill(0) }, "unreadable"],
    [{ answer: "1 3", start: "/".repeat(3_000_000) }, "unreadable"],
    [{ answer: `from,to\n${",".repeat(3_000_000)}` }, "unreadable"],
    [{ answer: "12 21 ".repeat(600_000) }, "unreadable"],
    [{ answer: "1 3" }, "optimal"],
  ];
  const input = lines.map(([line]) => `${JSON.stringify(line)}\n`).join("");
  const { rows, peakMb } = capped(`--discs 1 --jsonl --keep --memory ${budgetMb}`, input);
  expect(rows.map(({ verdict }) => verdict)).toEqual(lines.map(([, verdict]) => verdict));
  expect(peakMb).toBeLessThan(budgetMb + ownMb);
});
