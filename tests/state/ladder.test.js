import { expect, test } from "vitest";
import { engine } from "../../web/src/engine/play";
import { nextUnsolved } from "../../web/src/state/ladder";
import "./world.js";

const solved = (ids) => new Map(ids.map((id) => [id, 3]));
const chapter = (name) => Array.from({ length: 20 }, (_, at) => `${name}-${at + 1}`);

test("Next follows the path until the player chooses a chapter", () => {
  const path = engine.path();
  for (let count = 0; count < path.length; count++)
    expect(nextUnsolved(solved(path.slice(0, count)), path[count - 1] ?? "")).toBe(path[count]);
  expect(nextUnsolved(solved(path), path.at(-1))).toBeUndefined();
});

test("Next stays in a chapter that was chosen, or that a link led to, until it is finished", () => {
  expect(nextUnsolved(solved(["gather-1"]), "gather-1", "gather")).toBe("gather-2");
  expect(nextUnsolved(solved(["row-3"]), "row-3")).toBe("row-4");
  expect(nextUnsolved(solved(["row-20"]), "row-20")).toBe("row-1");
  expect(nextUnsolved(solved(chapter("row")), "row-20", "row")).toBe("gather-1");
});
