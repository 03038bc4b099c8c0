import { levelSolution } from "../support/program.js";
import { expect, solution, test } from "./game.js";

const stars = (game) => game.result.getByRole("img");
const grade = (game) => game.page.getByTestId("grade");
const mainButton = (game) => game.page.locator(".button.primary:visible");
/** Disc 6 of four-7 is hurried home, which leaves 11 moves where 8 would have been left. */
const hurried = [[2, 1], [3, 2], ...solution("--from 5,4,2,1/6//3 --to 2")];

async function pressByKeyboard({ page }, target) {
  await target.waitFor();
  for (
    let presses = 0;
    presses < 40 && !(await target.evaluate((own) => own === document.activeElement));
    presses++
  )
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
}

async function expectOnBoard({ page }, name, pegs) {
  await expect(page.getByRole("figure", { name }).getByRole("img", { name: /^Peg/ })).toHaveCount(
    pegs.length,
  );
  for (const [peg, holds] of pegs.entries()) {
    const column = page
      .getByRole("figure", { name })
      .getByRole("img", { name: new RegExp(`^Peg ${peg + 1}`) });
    await expect(column).toHaveAccessibleName(holds ? new RegExp(`${holds} discs?\\b`) : /empty/);
  }
}

test("at 320 px and by keyboard, the main button leads from a miss through its review and a retry to three stars", async ({
  game,
  page,
}) => {
  const moves = levelSolution("picture-8");
  const [from, to] = moves[2];
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?level=picture-8");
  await game.type([...moves.slice(0, 3), [to, from], ...moves.slice(2)]);
  await expect(page.getByTestId("why")).toHaveText(
    /^Moving disc \d away from peg \d and back cost 2 moves\.$/,
  );
  await expect(page.getByTestId("why")).toBeInViewport({ ratio: 1 });
  await pressByKeyboard(game, mainButton(game));

  await expect(page.locator("h1")).toContainText("Pictures 8");
  await expect(grade(game)).toContainText("Moving it away and back cost 2 moves.");
  await expect(mainButton(game)).toHaveText("Try again from here");
  await expect(mainButton(game)).toBeInViewport({ ratio: 1 });
  await pressByKeyboard(game, mainButton(game));

  await expect(game.minimum).toHaveText(`${moves.length - 3}`);
  await game.reload();
  await game.type(moves.slice(3));
  await expect(game.result).toContainText("You fixed the mistake");
  await expect(mainButton(game)).toHaveText("Back to the level");
  await pressByKeyboard(game, mainButton(game));
  await expect(game.minimum).toHaveText(`${moves.length}`);
  await game.type(moves);
  await expect(stars(game)).toHaveAccessibleName("3 of 3 stars");
});

test("a review shows the two ways side by side, and keeps what blames other moves behind Details", async ({
  game,
  page,
}) => {
  await game.open("?level=four-7");
  await game.type(hurried);
  const need = "Before disc 6 moved, the best place for disc 2 was peg 4.";
  await expect(page.getByTestId("why")).toHaveText(need);
  await game.link("Review").click();
  await expect(grade(game)).toContainText(`Move 2. ${need} On peg 1 it covered disc 5`);
  await expect(grade(game).locator(".disc-mark")).toHaveText(["6", "2", "5"]);
  await expect(grade(game).locator(".peg-mark")).toHaveText(["4", "1"]);
  await expectOnBoard(game, "You played", [4, 0, 1, 1]);
  await expectOnBoard(game, "Better", [2, 0, 1, 3]);
  await expect(page.locator(".column.lit, .review table, .chart, [data-testid=pace]")).toHaveCount(0);

  await game.button("Next step").click();
  await expectOnBoard(game, "You played", [4, 1, 0, 1]);
  await expectOnBoard(game, "Better", [2, 1, 0, 3]);
  await page.getByRole("slider").fill("0");
  await expectOnBoard(game, "Better", [3, 1, 1, 1]);

  await page.getByText("Details").click();
  await expect(page.locator(".chart .chosen")).toHaveAttribute("d", /^M0 100V0H100/);
  await expect(mainButton(game)).toHaveText("Try again from here");
  await game.button("Back to the game").click();
  await expect(page).toHaveURL(/level=four-7$/);
  await expect(game.moves).toHaveText(`${hurried.length}`);
});

test("in Pictures 8 the same mistake is not perfect in the retry, which is the level itself", async ({
  game,
}) => {
  const rushed = ["31 32 12 31 23 21 31 23", solution("--from 3,2,1//4 --to 1/3/4,2")];
  await game.open("?level=picture-8");
  for (const moves of rushed) await game.type(moves);
  await game.link("Review").click();
  await expect(grade(game)).toContainText("Move 8. Taking disc 4 to peg 3 by way of peg 1 saves 2 moves.");
  await game.button("Try again from here").click();
  await game.expectDrawn("/4/3,2,1");
  for (const moves of rushed) await game.type(moves);
  await expect(game.result).toContainText("2 over the minimum");
  await game.link("Review").click();
  await game.button("Try again from here").click();
  await expect(game.moves).toHaveText("0");
  await game.type(levelSolution("picture-8"));
  await expect(stars(game)).toHaveAccessibleName("3 of 3 stars");
});

test("a dearer loss on the way to a mistake is told after it, in the result as in the review", async ({
  game,
  page,
}) => {
  await game.open("?discs=3");
  await game.type("13 31 13 31 13 32 13 21 32 12 13 21 23 13");
  await expect(page.getByTestId("why")).toHaveText("Disc 2 did not need to visit peg 3 before peg 2.");
  await game.link("Review").click();
  await expect(grade(game)).toContainText(/^Mistake 1 of \d, at move 7\. To free disc 3/);
  await game.button("Next mistake").click();
  await expect(grade(game)).toContainText("on the way to the mistake at move 7");
});

test("a retry of a retry still leads back to its level", async ({ game }) => {
  const moves = levelSolution("picture-8");
  const slip = (at) => [moves[at].toReversed(), moves[at]];
  await game.open("?level=picture-8");
  await game.type([...moves.slice(0, 3), ...slip(2), ...moves.slice(3)]);
  await game.link("Review").click();
  await game.button("Try again from here").click();
  await expect(game.moves).toHaveText("0");
  await game.type([...moves.slice(3, 5), ...slip(4), ...moves.slice(5)]);
  await expect(game.result).not.toContainText("You fixed");
  await game.link("Review").click();
  await game.button("Try again from here").click();
  await expect(game.minimum).toHaveText(`${moves.length - 5}`);
  await game.type(moves.slice(5));
  await game.button("Back to the level").click();
  await expect(game.minimum).toHaveText(`${moves.length}`);
});

test("Records names levels and Solve's games and warns of lost stars, and the move log marks help", async ({
  game,
  page,
}) => {
  await game.open("?level=mosaic-1");
  await game.type(levelSolution("mosaic-1"));
  await game.open("?discs=2");
  await game.button("Hint").click();
  await page.keyboard.press("Escape");
  await game.type("12");
  await game.button("Solve").click();
  await game.link("Review").click();
  await page.getByText("Details").click();
  expect((await game.downloaded("Move log")).split("\r\n").map((row) => row.split(",")[7])).toEqual([
    "help",
    "hint",
    "ai",
    "ai",
    undefined,
  ]);
  await game.open("?records");
  await expect(game.section("Recent games").getByRole("listitem")).toContainText([
    /played with Solve/,
    /^Four-peg pictures 1 /,
  ]);
  await game.button("Delete Four-peg").click();
  await expect(game.button("Delete it and its 3 stars")).toBeVisible();
});

test("a finger that scrolls over the chart moves no disc, and a tap on it pauses the playing", async ({
  elsewhere,
}) => {
  const game = await elsewhere({ hasTouch: true, viewport: { width: 390, height: 600 } });
  const slider = game.page.getByRole("slider", { name: "Choose a move" });
  await game.open("?discs=4");
  await game.type([[1, 2], [2, 1], ...solution("--discs 4")]);
  await game.link("Review").click();
  await game.page.getByText("Details").click();
  const chart = game.page.locator(".chart svg");
  await chart.scrollIntoViewIfNeeded();
  const { x, y } = await game.centre(chart);
  await game.touch("touchStart", { x, y });
  for (const up of [4, 20, 60]) await game.touch("touchMove", { x: x + 2, y: y - up });
  await game.touch("touchEnd");
  await expect(slider).toHaveValue("0");
  await chart.tap();
  await expect(slider).toHaveValue(/^[89]$/);
  await game.page.locator(".stage").getByRole("button", { name: "Watch" }).click();
  await expect(game.button("Pause")).toBeVisible();
  await chart.tap();
  await expect(game.button("Pause")).toHaveCount(0);
});

test("a level played with a hint earns two stars at most", async ({ game, page }) => {
  await game.open("?level=picture-8");
  await game.button("Hint").click();
  await page.keyboard.press("Escape");
  await game.type(levelSolution("picture-8"));
  await expect(stars(game)).toHaveAccessibleName("2 of 3 stars");
});
