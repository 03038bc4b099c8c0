import { expect, solution, test } from "./game.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** The page's clock is held, so the two taps are at one instant however slow the machine is. */
async function doubleTap(game, target, afterFirst) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await game.centre(target);
  await game.page.touchscreen.tap(x, y);
  await afterFirst();
  await game.page.touchscreen.tap(x + 2, y + 2);
  await game.settled();
}

test("a double tap on Back to your game presses nothing beneath the sheet", async ({ game, page }) => {
  await game.holdTime();
  await game.open("?discs=5");
  await game.type(solution("--discs 5").slice(0, 8));
  await game.button("Restart").click();
  await game.type("12");
  await page.locator(".scoreboard button").click();
  await doubleTap(game, game.button("Back to your game"), () => expect(game.moves).toHaveText("8"));
  await expect(game.moves).toHaveText("8");
  await game.expectDrawn("5/4/3,2,1");
});

test("a double tap on a size lifts no disc, and one on Menu leaves it open", async ({ game, page }) => {
  await game.holdTime();
  await game.open();
  await doubleTap(game, game.button("Menu"), () => page.getByRole("dialog").waitFor());
  await game.button("Close").click();
  await page.locator(".scoreboard button").click();
  await doubleTap(game, game.button("7 discs \\(Hard"), () => expect(game.minimum).toHaveText("127"));
  await game.expectDrawn("7,6,5,4,3,2,1//");
});

test("quick taps on a button that stays where it is all count", async ({ game }) => {
  await game.holdTime();
  await game.open();
  await game.type("13 12 32");
  await doubleTap(game, game.button("Undo"), () => expect(game.moves).toHaveText("2"));
  await expect(game.moves).toHaveText("1");
});

const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });

test("a notice does not move the board, and taps on its text reach the pegs", async ({ game, page }) => {
  await game.open();
  const before = await page.locator(".board").boundingBox();
  await fillStorage(page);
  await game.type("13");
  const { x, y, height } = await game.notices.getByText("blocked or full").boundingBox();
  expect(await page.locator(".board").boundingBox()).toEqual(before);
  await page.touchscreen.tap(x + 10, y + height / 2);
  await expect(game.spoken).toContainText("Lifted disc 2");
});

test("a notice waits for the end of a timed game", async ({ game, page }) => {
  const moves = solution("--discs 4");
  await game.open("?challenge=easy");
  await fillStorage(page);
  await game.type(moves.slice(0, -1));
  await expect(game.moves).toHaveText("14");
  await expect(game.notices).toBeEmpty();
  await game.type(moves.slice(-1));
  await expect(game.notices).toContainText("blocked or full");
});
