import { expect, test } from "vitest";
import { levels } from "../support/program.js";
import { Browser } from "./world.js";

const aimsOf = ({ hints, board }) =>
  hints
    .aimsIn(board.shown.value)
    .map(({ step }) => `${step.disc}>${step.to + 1}`)
    .join(" ");

test("a hint's aim stays until its disc has moved, and a hint after a move adds the next on the way", async () => {
  const { app } = await new Browser().open("?discs=4");
  for (const [act, expected, hints] of [
    [["hint"], "4>3", 1],
    [["hint"], "4>3", 1],
    [["move", 0, 1], "4>3", 1],
    [["hint"], "4>3 3>2", 2],
    [["move", 0, 2], "4>3 3>2", 2],
    [["move", 1, 2], "4>3 3>2", 2],
    [["move", 0, 1], "4>3", 2],
  ]) {
    app.board.act(...act);
    expect([aimsOf(app), app.board.shown.value.view.hints]).toEqual([expected, hints]);
  }
});

test("on four pegs, hints at any moves lead to their aims and win at the minimum", async () => {
  for (const { id, minimum } of levels().filter(
    (level, at) => level.start.split("/").length === 4 && at % 7 === 0,
  )) {
    const { app } = await new Browser().open(`?level=${id}`);
    const { board, hints } = app;
    while (!board.shown.value.view.result) {
      const held = hints.aimsIn(board.shown.value)[0];
      board.act("hint");
      if (held) expect(hints.aimsIn(board.shown.value)[0]).toEqual(held);
      const { from, to } = hints.moveIn(board.shown.value);
      board.act("move", from, to);
    }
    expect(board.shown.value.view.moves, id).toBe(minimum);
  }
});
