import { spawnSync } from "node:child_process";

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** Wall time of a whole process, with its output thrown away. */
export function secondsToRun(command, args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${stderr}`);
  return (performance.now() - start) / 1000;
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function report(name, value, { atLeast = -Infinity, atMost = Infinity, unit = "×" }, detail = "") {
  const isMet = value >= atLeast && value <= atMost;
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(
    `${isMet ? "met   " : "MISSED"} ${name}: ${Number(value.toPrecision(3))}${unit} (${target}) ${detail}`,
  );
  if (!isMet) process.exitCode = 1;
}
