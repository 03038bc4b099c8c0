import { levelSolution } from "../support/program.js";
import { expect, solution, test } from "./game.js";

const aim = (game) => game.page.getByRole("img", { name: /^Aim for this/ });

test("a hint is offered once to one who wanders, and is no hint until it is taken", async ({
  game,
  page,
}) => {
  const status = page.locator(".status");
  await game.open("?level=gather-4");
  await game.type("23 32 23 32 23 32");
  await expect(status).toContainText("Stuck?");
  await expect(game.button("Hint")).toHaveClass(/active/);
  await game.type(levelSolution("gather-4").slice(0, 2));
  await expect(status).toContainText("Three stars at 7");
  await game.type(
    levelSolution("gather-4")
      .slice(0, 2)
      .reverse()
      .map(([from, to]) => [to, from]),
  );
  await game.type("23 32 23 32 23 32");
  await page.waitForTimeout(400);
  await expect(status).not.toContainText("Stuck?");
});

test("one Hint gives the move and its aim, which stays after the move and a reload", async ({
  game,
  page,
}) => {
  const status = page.locator(".status");
  await game.open("?discs=3");
  await expect(game.button("Nudge")).toHaveCount(0);
  await game.button("Hint").click();
  await expect(status).toContainText("Move disc 1 to peg 3.That helps to clear the way for disc 3.");
  await expect(aim(game)).toHaveAccessibleName(/Peg 1: 3. Peg 2: 2, 1. Peg 3: empty/);
  await expect(game.spoken).toContainText("from peg 1 to peg 3. It is lifted. That helps");
  await expect(game.peg(3)).toHaveClass(/lit/);
  await game.peg(3).click();
  await game.reload();
  await expect(status).toContainText("Clear the way for disc 3 to go to peg 3.");
  await expect(page.locator(".lit, .disc.aloft")).toHaveCount(0);
  await game.type("12 32");
  await expect(status).toContainText("Move disc 3 to peg 3.");
  await game.type("13");
  await expect(aim(game)).toHaveCount(0);
});

test("a hint's cost is said before the tap, and the result tells of it even if its move was undone", async ({
  game,
}) => {
  for (const [link, cost] of [
    ["?challenge=easy", "+20\u00A0s"],
    ["?level=gather-1", "costs a star"],
    ["?discs=3", "no record"],
  ]) {
    await game.open(link);
    await expect(game.button("Hint")).toContainText(cost);
  }
  await game.button("Hint").click();
  await game.peg(3).click();
  await game.button("Undo").click();
  await game.type(solution("--discs 3"));
  await expect(game.result).toContainText("You took 1 hint.");
});

test("Redo shows only when there is something to redo, and Undo does not move for it", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.type("13");
  await expect(game.button("Redo")).toHaveCount(0);
  const place = await game.button("Undo").boundingBox();
  await game.button("Undo").press("Enter");
  await expect(game.button("Redo")).toBeVisible();
  expect(await game.button("Undo").boundingBox()).toEqual(place);
  await game.button("Redo").press("Enter");
  await expect(game.button("Redo")).toHaveCount(0);
  await expect(page.locator(":focus")).toHaveCount(1);
});

test("one tap too many on Redo lands on nothing", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.type("13 12");
  await game.button("Undo").click();
  const { x, y, width, height } = await game.button("Redo").boundingBox();
  await game.button("Redo").press("Enter");
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(game.moves).toHaveText("2");
  await game.type("32");
  await expect(page.locator(".controls > *")).toHaveCount(4);
});

test("a hint that does not take its disc home says so", async ({ game, page }) => {
  await game.open("?discs=1&rules=row");
  await game.button("Hint").click();
  await expect(page.getByText("It must stop there first, on its way home.")).toBeVisible();
});

test("after a hint, choosing its peg and then the lit one makes the move", async ({ game }) => {
  await game.open();
  await game.button("Hint").click();
  for (const peg of [1, 3]) await game.peg(peg).click();
  await game.expectDrawn("3,2//1");
  await game.button("Hint").click();
  await game.type("12");
  await game.expectDrawn("3/2/1");
  await game.button("Hint").click();
  await game.type("33");
  await game.expectDrawn("3/2/1");
});
