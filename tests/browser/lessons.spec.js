import { expect, solution, test } from "./game.js";

test("the call stack, the line and the board agree at every step, forwards and back", async ({
  game,
  page,
}) => {
  const expected = [];
  const pegs = [[3, 2, 1], [], []];
  const solve = (stack, n, from, to, spare) => {
    const calls = [...stack, `solve(${n}, ${from}, ${to}, ${spare})`];
    const moving = (line) =>
      line.startsWith("move") ? [n] : [1, 2, 3].slice(0, line.includes("−") ? n - 1 : n);
    const reach = (line) =>
      expected.push({ line, calls, board: pegs.join("/"), lit: moving(line).map(String) });
    reach("solve(n, from, to, spare):");
    if (n > 1) reach("solve(n − 1, from, spare, to)");
    if (n > 1) solve(calls, n - 1, from, spare, to);
    pegs[to - 1].push(pegs[from - 1].pop());
    reach("move disc n: from → to");
    if (n > 1) reach("solve(n − 1, spare, to, from)");
    if (n > 1) solve(calls, n - 1, spare, to, from);
  };
  solve([], 3, 1, 3, 2);
  const expectStep = async ({ line, calls, board, lit }) => {
    await expect(page.locator(".disc:not(.faded)")).toHaveText(lit);
    await expect(page.locator(".program [aria-current]")).toHaveText(line);
    await expect(page.locator(".calls li")).toHaveText(calls);
    await game.expectDrawn(board);
  };

  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?learn=recursion");
  for (const step of expected) {
    await expectStep(step);
    await game.button("Next step").click();
  }
  await expect(page.locator(".calls li")).toHaveCount(0);
  for (const step of expected.reverse()) {
    await game.button("Previous step").click();
    await expectStep(step);
  }
});

test("the other lessons are live", async ({ game, page }) => {
  const caption = page.getByTestId("caption");
  await game.open("?learn");
  await game.link("The count").click();
  await page.getByRole("slider").fill("64");
  await expect(page.getByTestId("tally")).toContainText(
    "18,446,744,073,709,551,615 moves At one a second: about 585 billion years",
  );

  await game.link("The alternating rule").click();
  await game.type("12");
  await expect(page.locator(".objection")).toContainText("Move disc 1 from peg 1 to peg 3");
  await game.type("13");
  await expect(caption).toContainText("Move 2 is even");

  await game.link("Gathering").click();
  await page.getByRole("slider").press("End");
  await game.expectDrawn("//5,4,3,2,1");

  await game.link("Four pegs").click();
  await expect(page.locator(".best")).toHaveText([/^4\s+33/, /^5\s+33/]);

  await game.link("The map").click();
  await game.button("5 discs").click();
  await game.type("13 12");
  await expect(page.getByRole("img", { name: /all 243 positions.*has 2 moves/ })).toBeVisible();
  expect(await game.storage()).toEqual({});
});

test("first steps go from 1 disc to 4 and then play the recursion, and a player who has won is not asked", async ({
  game,
  page,
}) => {
  const caption = page.getByTestId("caption");
  await game.open();
  await game.link("First steps").click();
  for (const discs of [1, 2, 3, 4]) {
    await game.type(solution(`--discs ${discs}`));
    await expect(caption).toContainText("the fewest possible");
    await game.button("Next: ").dblclick();
  }
  await expect(game.button("Look inside")).toBeFocused();
  await game.peg(1).click();
  await game.peg(3).click();
  await expect(caption).toContainText("Then disc 4 could not go to peg 3");
  await game.type("12");
  await game.expectDrawn("4/3,2,1/");
  await game.type("23");
  await expect(page.locator(".objection")).toContainText("Move the bright discs");
  for (const [round, answers] of ["13 23", "13 12 32", "12 13 23"].entries()) {
    await game.type(answers);
    await expect(caption).toContainText(`= ${2 ** (4 - round) - 1} moves`);
    if (round < 2) await game.button("Look inside").click();
  }
  await game.open("?discs=3");
  await game.type(solution("--discs 3"));
  await game.button("Restart").click();
  await expect(game.link("First steps")).toHaveCount(0);
});
