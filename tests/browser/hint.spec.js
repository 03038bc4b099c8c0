import { levelSolution } from "../support/program.js";
import { expect, solution, test } from "./game.js";

const ghosts = (game) => game.page.getByRole("img", { name: /^Ghost discs/ });

test("a nudge is offered once to one who wanders, is no hint until taken, and gives no move away", async ({
  game,
  page,
}) => {
  const status = page.locator(".status");
  await game.open("?level=gather-4");
  await game.type("23 32 23 32 23 32");
  await expect(status).toContainText("Stuck?");
  await expect(game.button("Nudge")).toHaveClass(/active/);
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
  await game.button("Nudge").click();
  await expect(game.spoken).toContainText("Nudge: Make way for disc 3 to go to peg 2. Aim for this");
  await expect(page.locator(".disc.aloft")).toHaveCount(0);
  await game.reload();
  await expect(status.locator("[aria-live]")).toContainText("Make way for disc 3");
  await expect(page.locator(".disc.aloft")).toHaveCount(0);
  await game.button("Hint").click();
  await expect(page.locator(".disc.aloft")).toHaveCount(1);

  for (const link of ["?challenge=medium", "?daily"]) {
    await game.open(link);
    await game.button("Nudge").click();
    await expect(ghosts(game)).toBeVisible();
  }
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
