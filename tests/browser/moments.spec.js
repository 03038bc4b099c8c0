import { expect, puzzle, solution, test } from "./game.js";

const three = solution("--discs 3");
const detours = (count) =>
  Array(count)
    .fill([
      [1, 2],
      [2, 1],
    ])
    .flat();
const mainButton = (game) => game.result.locator(".primary");

test("after a button and then digits, Space lifts and drops", async ({ game, page }) => {
  await game.open();
  for (const name of ["Restart", "4 discs"]) {
    await game.button(name).click();
    await game.type("13");
    await page.keyboard.press("Space");
    await expect(game.spoken).toContainText("Lifted disc 1 from peg 3");
    await game.button("Tower").click();
    await expect(game.moves).toHaveText("1");
  }
});

test("Solve starts slowly each time, can be closed, and is not praised", async ({ game, page }) => {
  await game.open("?discs=5");
  await game.button("Solve").click();
  for (let press = 0; press < 4; press++) await game.button("Speed").click();
  await expect(game.result).toContainText("Solve helped you");
  await expect(page.locator(".perfect, .sparks")).toHaveCount(0);
  await game.link("Review").click();
  await page.goto(await game.copied("Copy replay link"));
  await expect(page.getByTestId("review-note")).toHaveText(
    "No move was wasted. Solve helped with this game.",
  );
  await game.link("Play this puzzle").click();
  await expect(game.minimum).toHaveText("31");

  await game.button("Solve").click();
  await expect(game.button("Speed")).toHaveText("1×");
  await game.button("Step").click();
  await expect(game.spoken).toContainText(/Moved disc \d from peg \d to peg \d/);
  await game.button("Close Solve").click();
  await expect(game.button("Speed")).toHaveCount(0);
  await expect(game.peg(1)).toBeFocused();
});

test("a new game, size or mode is announced, and the focus is never dropped", async ({ game }) => {
  await game.open();
  await game.type(three);
  await game.button("Next: 4 discs").click();
  await expect(game.spoken).toContainText("Free play: 4 discs, 3 pegs. Minimum 15.");
  await expect(game.peg(1)).toBeFocused();
  await game.type(solution("--discs 4").slice(0, 6));
  await game.button("Undo").click();
  await expect(game.spoken).toContainText("Undone: disc 2 from peg 2 to peg 3. 5 moves.");
  await game.button("Restart").click();
  await game.button("Back to your game").click();
  await expect(game.spoken).toContainText("5 moves played");
  await expect(game.peg(1)).toBeFocused();
  await game.button("Easy").click();
  await expect(game.spoken).toContainText("Challenge: Easy, 4 discs");
});

test("the main button after a win fits how the game went", async ({ game }) => {
  await game.open();
  await game.type([...detours(7), ...three]);
  await expect(game.result).toContainText("21 moves");
  await expect(mainButton(game)).toHaveText("Review");
  await expect(game.result).not.toContainText("best");
  await expect(game.result.locator("a, button")).toHaveText(["Restart", "Review", "Next: 4 discs"]);

  await game.open("?discs=3");
  await game.type(three);
  await expect(mainButton(game)).toHaveText("Next: 4 discs");
  await expect(game.result).toContainText("Your new best");
});

test("Records has recent games and a chart near its top, and a review shows time and hints", async ({
  game,
  page,
}) => {
  await game.holdTime();
  await game.open("?records");
  await expect(page.locator(".records")).not.toContainText("–");
  for (const extra of [2, 0]) {
    await game.open("?discs=3");
    await game.type([...detours(extra), ...three], 1000);
    await game.result.waitFor();
  }
  await game.open("?records");
  await expect(page.locator("h2").nth(1)).toHaveText("Recent games");
  await expect(page.getByRole("img", { name: /^Wasted moves/ })).toHaveAccessibleName(/: 4, 0$/);
  await expect(page.getByRole("img", { name: /^Time/ })).toHaveAccessibleName(/: 0:11.0, 0:07.0$/);

  await game.open("?discs=3");
  for (const [at, move] of three.entries()) {
    await page.clock.fastForward(at === 3 ? 9000 : 500);
    if (at === 3) await game.button("Hint").click();
    await game.type([move]);
  }
  await game.link("Review").click();
  await page.getByText("Details").click();
  await expect(page.getByTestId("pace")).toHaveText("11.5 s, usually 0.50 s a move");
  await game.button("Move 4: 9.0 s").click();
  await expect(page.getByTestId("review-note")).toContainText("1 hint");
  await expect(page.locator(".chart path.by-hint")).toHaveAttribute("d", /^M[^M]+$/);
});

test("speed keys are off at first, can be rebound, and give the gap to the best", async ({ game, page }) => {
  const perfect = async (ms) => {
    await page.keyboard.type("d");
    await page.clock.fastForward(ms);
    await page.keyboard.type("sldjxd");
  };
  await game.holdTime();
  await game.open();
  await page.keyboard.type("d");
  await expect(game.moves).toHaveText("0");
  await game.button("Menu").click();
  await page.getByLabel("Speed keys").check();
  await page.getByLabel("2 to 3").press("x");
  await game.reload();
  await perfect(3000);
  await expect(game.result).toContainText("Your new best");
  await page.keyboard.type("r");
  await expect(game.moves).toHaveText("0");
  await perfect(4250);
  await expect(game.result).toContainText("1.25 s behind your best");
});

test("the result takes the focus as it appears, and not from a field chosen after that", async ({
  game,
  page,
}) => {
  await game.open("?daily");
  await expect(page.getByLabel("Your name")).toBeVisible();
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-testid=result]")) return;
      observer.disconnect();
      document.querySelector("input[autocomplete=nickname]").focus();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await game.type(puzzle.moves);
  await expect(game.spoken).toContainText("Perfect");
  await expect(page.getByLabel("Your name")).toBeFocused();
});

test("a pause of Solve and a refused undo are announced", async ({ game, page }) => {
  await game.open("?discs=9");
  await game.button("Solve").click();
  await game.button("Pause").click();
  await expect(game.spoken).toContainText(/Solve is paused. \d+ moves left./);
  await game.open("?challenge=medium");
  await game.type("12");
  await page.keyboard.press("Control+z");
  await expect(game.spoken).toContainText("This game has no undo");
});

test("choosing the classic rules again keeps the focus", async ({ game }) => {
  await game.open("?discs=3&rules=row");
  await game.button("Any").press("Enter");
  await expect(game.minimum).toHaveText("7");
  await expect(game.button("Any")).toBeFocused();
});

test("Back from a mode's tab returns to the game before it, one step for each", async ({ game, page }) => {
  await game.open("?discs=5");
  await game.type("13");
  for (const tab of ["Play", "Daily", "Daily", "Puzzles", "Puzzles"]) {
    await game.button(tab).first().click();
    await game.ready();
  }
  for (const minimum of [puzzle.minimum, 31]) {
    await page.goBack();
    await expect(game.minimum).toHaveText(`${minimum}`);
  }
  await expect(game.moves).toHaveText("1");
});
