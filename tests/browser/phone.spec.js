import { expect, test } from "./game.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

for (const link of ["?discs=3", "?discs=10", "?discs=10&pegs=4", "?discs=8&pegs=4&rules=ring"]) {
  test(`the board of ${link} uses a tall screen, with discs that differ`, async ({ game, page }) => {
    await game.open(link);
    const discs = await boxesOf(page, ".disc path.solid");
    for (const [at, { width, height }] of discs.entries()) {
      expect(width).toBeGreaterThan(1.5 * height);
      expect(width - (discs[at - 1]?.width ?? 0)).toBeGreaterThan(6);
    }
    const [[board], parts] = [
      await boxesOf(page, ".board"),
      await boxesOf(page, ".stand :is(.shaft, .solid)"),
    ];
    const used = Math.max(...parts.map(({ bottom }) => bottom)) - Math.min(...parts.map(({ top }) => top));
    expect(used).toBeGreaterThan(0.5 * board.height);
    await expect(page.locator(".stand")).not.toContainText("★");
  });
}

test("a tap anywhere in a peg's column is for that peg", async ({ game, page }) => {
  await game.open("?from=/3,2,1/");
  const [first, second] = await boxesOf(page, ".column");
  await page.touchscreen.tap(second.right - 5, second.top + 5);
  await page.touchscreen.tap(first.right - 5, first.bottom - 5);
  await game.expectDrawn("1/3,2/");
  await game.dragByFinger(2, 3);
  await game.touch("touchEnd");
  await game.expectDrawn("1/3/2");
});

test("the winning tap presses nothing on the result that appears under it", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.type("13 12 21 12 32 13 21 23");
  await game.settled();
  await game.peg(1).tap();
  await page.touchscreen.tap(255, 423);
  await game.button("Menu").click();
  await expect(game.result).toBeVisible();
});

test("the first tap on a button after a quick flick counts", async ({ game }) => {
  await game.open();
  const [from, to] = [await game.centre(game.peg(1)), await game.centre(game.peg(3))];
  await game.touch("touchStart", from);
  for (const part of [0.3, 0.6, 0.9, 1])
    await game.touch("touchMove", { x: from.x + part * (to.x - from.x), y: to.y });
  await game.touch("touchEnd");
  await expect(game.moves).toHaveText("1");
  await game.touch("touchStart", await game.centre(game.button("Undo")));
  await game.touch("touchEnd");
  await expect(game.moves).toHaveText("0");
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
]) {
  test(`at ${width} by ${height} a lesson's board is in view with its controls and stack`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const lesson of ["play", "recursion", "count", "rule", "gather", "four", "map"]) {
      await game.open(`?learn=${lesson}`);
      const parts = await boxesOf(page, ".stage :is(.board, .stepper, .machine, .caption, input)");
      expect.soft(Math.max(...parts.map(({ bottom }) => bottom)), lesson).toBeLessThanOrEqual(height);
    }
  });
}
