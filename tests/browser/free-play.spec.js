import { inProject } from "../support/program.js";
import { hostFolder } from "../support/static-host.js";
import { expect, puzzle, solution, test, today } from "./game.js";

test("a first visit is a playable three-disc board that asks nothing of another host", async ({
  game,
  page,
}) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).origin));
  await game.open();
  await game.expectDrawn("3,2,1//");
  await expect(game.minimum).toHaveText("7");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect([...hosts]).toEqual([new URL(game.url).origin]);
});

test("sizes, with their names, and pegs each start a fresh round with its minimum", async ({ game }) => {
  await game.open();
  for (const [choice, minimum] of [
    ["6 discs", 63],
    ["10 discs (Diabolical)", 1023],
    ["4 pegs", 49],
    ["3 pegs", 1023],
    ["3 discs (Easy)", 7],
    ["5 discs (Medium)", 31],
    ["7 discs (Hard)", 127],
    ["8 discs (Expert)", 255],
    ["10 discs (Diabolical)", 1023],
  ]) {
    await game.type("12");
    await game.page.getByRole("button", { name: choice, exact: true }).click();
    await expect(game.minimum).toHaveText(`${minimum}`);
    await expect(game.moves).toHaveText("0");
  }
});

test("Scattered has its own minimum; Restart keeps the deal and New changes it", async ({ game, page }) => {
  await game.open("?discs=10&pegs=4");
  await game.button("Scattered").click();
  const deal = new URL(page.url()).searchParams.get("from");
  const moves = solution(`--from ${deal}`);
  await expect(game.minimum).toHaveText(`${moves.length}`);
  await game.type(moves.slice(0, 2));
  await game.button("Restart").click();
  await game.expectDrawn(deal);
  await game.button("New deal").click();
  await expect.poll(() => game.drawn()).not.toBe(deal);
});

test("hints lead home from a scattered 10-disc 4-peg position in exactly its minimum", async ({
  game,
  page,
}) => {
  await game.open("?from=7/10,9,8,6,5/3/4,2,1&to=1");
  await expect(game.minimum).toHaveText("44");
  for (let move = 0; move < 44; move++) {
    await game.button("Hint").click();
    await page.locator(".lit").click();
  }
  await expect(game.result).toContainText("44 moves, the fewest possible");
  await expect(game.result).toContainText("no record");
});

test("a bad link opens a normal game and names the fault", async ({ game }) => {
  for (const [link, fault] of [
    ["?discs=11", "1 to 10"],
    ["?from=1,2,3//", "smaller disc"],
    ["?from=3,2,1//&to=9", "not a peg"],
    ["?challenge=%00<b>", "easy, medium or hard"],
  ]) {
    await game.open(link);
    await expect(game.notices).toContainText(fault);
    await game.expectDrawn("3,2,1//");
  }
});

test("the AI pauses, steps, shows the moves left, and gives way to the player", async ({ game, page }) => {
  await game.holdTime();
  await game.open("?discs=4");
  await game.button("Solve").click();
  await game.button("Pause").click();
  await page.clock.runFor(5000);
  await game.button("Step").click();
  await expect(page.getByTestId("moves-left")).toHaveText("13 moves left");
  await game.button("Watch").click();
  await game.type("31");
  await page.clock.runFor(5000);
  await expect(game.moves).toHaveText("4");
  await expect(game.button("Watch")).toBeVisible();
});

for (const [name, button, minimum] of [
  ["a restart", "Restart", "255"],
  ["a new size", "5 discs", "31"],
  ["another mode", "Easy", "15"],
]) {
  test(`${name} stops the AI, and no late move lands`, async ({ game, page }) => {
    await page.clock.install();
    await game.open("?discs=8");
    await game.button("Solve").click();
    await page.clock.runFor(2000);
    await game.button(button).click();
    await page.clock.runFor(5000);
    await expect(game.minimum).toHaveText(minimum);
    await expect(game.moves).toHaveText("0");
  });
}

test("off the best line, a hint and the AI go on by a shortest way to the right peg", async ({ game }) => {
  await game.open("?discs=4&to=2");
  await game.type("12 13 21");
  const rest = solution("--from 4,3,1//2 --to 2");
  await game.button("Hint").click();
  await expect(game.spoken).toContainText(`from peg ${rest[0][0]} to peg ${rest[0][1]}`);
  await game.button("Solve").click();
  await game.button("Pause").click();
  for (const _faster of [1, 2, 3]) await game.button("Speed").click();
  await game.button("Watch").click();
  await game.expectDrawn("/4,3,2,1/");
  await expect(game.moves).toHaveText(`${3 + rest.length}`);
});

test("ten discs on four pegs fit 320 px, and differ in width and number", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?discs=10&pegs=4");
  const discs = await page.locator(".disc").evaluateAll((all) =>
    all.map((disc) => ({
      text: disc.textContent,
      size: Number(disc.querySelector("text").getAttribute("font-size")),
      ...disc.querySelector(".solid").getBoundingClientRect().toJSON(),
    })),
  );
  expect(discs).toHaveLength(10);
  for (const [at, disc] of discs.entries()) {
    expect(disc.text).toBe(`${at + 1}`);
    expect(disc.size).toBeGreaterThanOrEqual(11);
    expect(disc.left).toBeGreaterThanOrEqual(0);
    expect(disc.width).toBeGreaterThan((discs[at - 1]?.width ?? 0) + 4);
  }
  expect(
    await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.querySelector("#app").scrollHeight,
    ]),
  ).toEqual([320, 568]);
});

test("undoing back to move 0 leaves the clock running, and redo goes forward again", async ({
  game,
  page,
}) => {
  await game.holdTime();
  await game.open();
  await game.type("13");
  await game.button("Undo").click();
  await page.clock.runFor(7500);
  await expect(game.moves).toHaveText("0");
  await expect(game.clock).toHaveText("0:07");
  await game.button("Redo").click();
  await expect(game.peg(3)).toHaveAccessibleName(/disc 1 on top/);
});

test("after the win nothing changes the result, which is recorded once", async ({ game, page }) => {
  await game.holdTime();
  await game.open();
  await game.type("13");
  await page.clock.runFor(4200);
  await game.type("12 32 13 21 23 13");
  await expect(game.result).toContainText("0:04.2");
  const before = await game.storage();
  await page.clock.runFor(60_000);
  await expect(game.button("Undo")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await game.type("31 32");
  await game.reload();
  await expect(game.result).toContainText("7 moves, the fewest possible, in 0:04.2");
  await expect(game.clock).toHaveText("0:04");
  expect(await game.storage()).toEqual(before);
});

test("the static folder plays from a sub-path, with the Daily unranked", async ({ elsewhere }) => {
  const host = await hostFolder(inProject("build/page"));
  const game = await elsewhere({}, host.url);
  await game.page.clock.setFixedTime(`${today}T12:00:00Z`);
  await game.open("?daily");
  await expect(game.page.locator(".status")).toContainText("Unranked: this site has no leaderboard");
  await game.type(puzzle.moves);
  await expect(game.result).toContainText("Unranked: this site has no leaderboard");
  await expect(game.page.getByText(/sent|Your name/)).toHaveCount(0);
  await game.link("Review").click();
  await expect(game.page.getByTestId("wasted")).toHaveText("0");
  host.close();
});
