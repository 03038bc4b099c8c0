import { expect, solution, test } from "./game.js";

const three = solution("--discs 3");

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test.describe("a game is won by", () => {
  test.use({ hasTouch: true });
  const ways = {
    async clicks(game, from, to) {
      await game.peg(from).click();
      await game.peg(to).click();
    },
    async taps(game, from, to) {
      await game.peg(from).tap();
      await game.peg(to).tap();
    },
    async "mouse drags"(game, from, to) {
      await game.dragByMouse(from, to);
      await game.page.mouse.up();
    },
    async "finger drags"(game, from, to) {
      await game.dragByFinger(from, to);
      await game.touch("touchEnd");
    },
    "number keys": (game, from, to) => game.type([[from, to]]),
    async "arrows with Space and Enter"(game, from, to) {
      for (const [peg, key] of [
        [from, "Space"],
        [to, "Enter"],
      ]) {
        for (game.chosen ??= 1; game.chosen !== peg; game.chosen += Math.sign(peg - game.chosen)) {
          await game.page.keyboard.press(peg > game.chosen ? "ArrowRight" : "ArrowLeft");
        }
        await game.page.keyboard.press(key);
      }
    },
    async "a key and a tap within each move"(game, from, to) {
      await game.type(`${from}`);
      await game.peg(to).tap();
    },
  };
  for (const [name, move] of Object.entries(ways)) {
    test(name, async ({ game }) => {
      await game.open();
      for (const [from, to] of three) await move(game, from, to);
      await expect(game.result).toContainText("Perfect: the minimum");
      await expect(game.moves).toHaveText("7");
      await game.expectDrawn("//3,2,1");
    });
  }
});

test("lifting a disc and putting it back moves neither the counter nor the clock", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.peg(1).click();
  await game.expectDrawn("3,2,1^//");
  await game.peg(1).click();
  await game.type("11 1");
  await page.keyboard.press("Escape");
  await game.dragByMouse(1, { x: 600, y: 5 });
  await page.mouse.up();
  await page.clock.runFor(5000);
  await game.expectDrawn("3,2,1//");
  await expect(game.moves).toHaveText("0");
  await expect(game.clock).toHaveText("0:00");
});

test("a resize with a disc lifted, dragged or in flight leaves every disc where it belongs", async ({
  game,
  page,
}) => {
  await game.open("?discs=4");
  await game.type("1");
  await page.setViewportSize({ width: 390, height: 844 });
  await game.expectDrawn("4,3,2,1^//");
  await game.type("2");
  await page.setViewportSize({ width: 844, height: 390 });
  await game.expectDrawn("4,3,2/1/");
  await game.dragByMouse(1, 2);
  await page.setViewportSize({ width: 1100, height: 700 });
  await expect(page.locator(".panel")).toBeVisible();
  const { x, y } = await game.centre(game.peg(3));
  await page.mouse.move(x, y);
  await page.mouse.up();
  await game.expectDrawn("4,3/1/2");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 640 } });

  test("a drag moves the disc and not the page, which still scrolls elsewhere", async ({ game, page }) => {
    await game.open("?learn=play");
    await game.dragByFinger(1, 3);
    await game.touch("touchEnd");
    await game.expectDrawn("3,2//1");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await game.touch("touchStart", { x: 200, y: 620 });
    for (const y of [580, 520, 460]) await game.touch("touchMove", { x: 200, y });
    await game.touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test("a second finger or an interruption makes no extra move and leaves no disc hanging", async ({
    game,
  }) => {
    await game.open();
    const first = await game.dragByFinger(1, 3);
    await game.touch("touchStart", first, await game.centre(game.peg(2)));
    await game.touch("touchEnd");
    await game.expectDrawn("3,2//1");
    await game.dragByFinger(1, 2);
    await game.touch("touchCancel");
    await game.expectDrawn("3,2//1");
    await expect(game.moves).toHaveText("1");
  });
});

test("AZERTY and the numeric pad work, while Ctrl+1 and text fields are left alone", async ({
  game,
  page,
}) => {
  const isTaken = (key) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      key,
    );
  await game.open();
  for (const [key, code] of [
    ["&", "Digit1"],
    ['"', "Digit3"],
    ["End", "Numpad1"],
    ["2", "Numpad2"],
  ])
    expect(await isTaken({ key, code })).toBe(true);
  expect(await isTaken({ key: "1", code: "Digit1", ctrlKey: true })).toBe(false);
  await game.expectDrawn("3/2/1");

  await game.open("?daily");
  await page.getByLabel("Your name").pressSequentially("1213 2131 3231");
  await expect(page.getByLabel("Your name")).toHaveValue("1213 2131 3231");
  await expect(game.moves).toHaveText("0");
});

test("a held key is one action", async ({ game, page }) => {
  const hold = async (key) => {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await game.open();
  await hold("1");
  await game.expectDrawn("3,2,1^//");
  await hold("ArrowLeft");
  await hold("Enter");
  await game.type("12");
  await game.expectDrawn("3/2/1");
  await game.button("Undo").focus();
  await hold("Enter");
  await expect(game.moves).toHaveText("1");
});

test("1,023 moves typed with no pause are all made, and the drawing catches up", async ({ game, page }) => {
  await game.open("?discs=10");
  await page.evaluate((pegs) => {
    for (const peg of pegs)
      dispatchEvent(new KeyboardEvent("keydown", { key: `${peg}`, code: `Digit${peg}` }));
  }, solution("--discs 10").flat());
  await expect(game.moves).toHaveText("1023");
  await game.expectDrawn("//10,9,8,7,6,5,4,3,2,1");
});

test("an illegal move changes nothing and says why", async ({ game, page }) => {
  await game.open();
  await game.type("13 13");
  await expect(page.locator(".objection")).toContainText("Too big to go there");
  await expect(game.spoken).toContainText("Too big to go there");
  await game.type("2");
  await expect(game.spoken).toHaveText("That peg is empty.");
  await game.expectDrawn("3,2//1");
  await expect(game.moves).toHaveText("1");
});

test("pegs have spoken names, and lifts, moves, hints and the result are announced", async ({ game }) => {
  await game.open();
  await expect(game.peg(3)).toHaveAccessibleName("Peg 3, empty, the goal");
  await game.type("1");
  await expect(game.spoken).toHaveText("Lifted disc 1 from peg 1.");
  await game.type("3");
  await expect(game.spoken).toHaveText("Moved disc 1 from peg 1 to peg 3.");
  await expect(game.peg(1)).toHaveAccessibleName("Peg 1, 2 discs, disc 2 on top");
  await game.button("Hint").click();
  await expect(game.spoken).toContainText("Hint: move disc 2 from peg 1 to peg 2");
  await game.type("2");
  await game.type(three.slice(2));
  await expect(game.spoken).toContainText("7 moves, the fewest possible");
  await expect(game.spoken).toContainText("You took 1 hint.");
  await expect(game.result).toBeFocused();
});
