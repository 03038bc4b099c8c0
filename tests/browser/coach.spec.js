import { levelSolution } from "../support/program.js";
import { expect, solution, test } from "./game.js";

const stars = (game) => game.result.getByRole("img");
const ghosts = (game) => game.page.getByRole("img", { name: /^Ghost discs/ });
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

test("at 320 px and by keyboard, a player misses a level, reads why, retries and earns three stars", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?level=four-7");
  await game.type(hurried);
  const why = page
    .getByRole("status")
    .filter({ hasText: /^Having disc \d on peg \d before disc 6 moves saves \d moves?\.$/ });
  await expect(why).toBeInViewport({ ratio: 1 });
  await pressByKeyboard(game, game.link("See why"));
  await expect(page.locator("h1")).toContainText("Four pegs 7");
  await expect(page.getByTestId("grade")).toContainText("Move 2. Disc 6 moved too soon.");
  await expect(ghosts(game)).toHaveAccessibleName(/Peg 1: 5, 4. Peg 2: empty. Peg 3: 6. Peg 4: 3, 2, 1./);
  await expect(page.locator(".chart .chosen")).toHaveAttribute("d", /^M0 100V0H100/);
  await expect(page.getByTestId("pace")).toBeHidden();

  await pressByKeyboard(game, game.button("Watch the better way"));
  await page.getByRole("slider").fill("3");
  await game.expectDrawn("5,4/6//3,2,1");
  await pressByKeyboard(game, game.button("Try it from here"));
  await game.moves.waitFor();
  await game.type(hurried);
  await expect(game.result).toContainText("That is not the idea yet");
  await pressByKeyboard(game, game.button("Try once more"));
  await game.reload();
  await game.type(levelSolution("four-7"));
  await expect(game.result).toContainText("You found the idea");
  await pressByKeyboard(game, game.link("Back to the review"));
  await game.button("Back to the game").click();
  await expect(page).toHaveURL(/level=four-7$/);
  await expect(game.moves).toHaveText(`${hurried.length}`);
  await page.goBack();
  await page.goBack();
  await pressByKeyboard(game, game.button("Play the level again"));
  await game.type(levelSolution("four-7"));
  await expect(stars(game)).toHaveAccessibleName("3 of 3 stars");
});

test("a loss on the way to a mistake says so, and its retry is that of the mistake", async ({
  game,
  page,
}) => {
  await game.open("?level=gather-7");
  await game.type("23 12 13 23 12 31 32 12 13 23 21 31 23 12 23 12 31 23 13");
  await game.link("See why").click();
  await game.button("1 move lost at move 14").click();
  await expect(page.getByTestId("grade")).toContainText("on the way to the mistake at move 16");
  await game.button("Try it from here").click();
  await expect(page.locator(".status")).toContainText("Think about disc 2");
});

test("Records names levels and the AI's games and warns of lost stars, and the move log marks help", async ({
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
  await page.getByText("Every move, graded").click();
  expect((await game.downloaded("Move log")).split("\r\n").map((row) => row.split(",")[7])).toEqual([
    "help",
    "hint",
    "ai",
    "ai",
    undefined,
  ]);
  await game.link("Records").click();
  await expect(game.section("Recent games").getByRole("listitem")).toContainText([
    /played with the AI/,
    /^Four-peg pictures 1 /,
  ]);
  await game.button("Delete Four-peg").click();
  await expect(game.button("Delete it and its 3 stars")).toBeVisible();
});

test("a finger that scrolls over the chart moves no disc, and Next mistake pauses the playing", async ({
  elsewhere,
}) => {
  const game = await elsewhere({ hasTouch: true, viewport: { width: 390, height: 600 } });
  const slider = game.page.getByRole("slider");
  await game.open("?discs=4");
  await game.type([[1, 2], [2, 1], ...solution("--discs 4")]);
  await game.link("Review").click();
  const chart = game.page.locator(".chart svg");
  await chart.scrollIntoViewIfNeeded();
  const { x, y } = await game.centre(chart);
  await game.touch("touchStart", { x, y });
  for (const up of [4, 20, 60]) await game.touch("touchMove", { x: x + 2, y: y - up });
  await game.touch("touchEnd");
  await expect(slider).toHaveValue("1");
  await chart.tap();
  await expect(slider).toHaveValue(/^[89]$/);
  await game.button("Play").click();
  await game.button("Next mistake").click();
  await expect(game.button("Play")).toBeVisible();
});

test("after a miss one tap shows the lost move, and another retries", async ({ game, page }) => {
  const moves = levelSolution("picture-8");
  const [from, to] = moves[2];
  await game.open("?level=picture-8");
  await game.type([...moves.slice(0, 3), [to, from], ...moves.slice(2)]);
  await game.link("Review").click();
  await expect(page.getByTestId("grade")).toContainText("cost 2 moves");
  await game.button("Retry").click();
  await expect(game.moves).toHaveText("0");
  await game.button("Hint").click();
  await expect(page.locator(".status")).toContainText("two stars at most");
  await page.keyboard.press("Escape");
  await game.type(moves);
  await expect(stars(game)).toHaveAccessibleName("2 of 3 stars");
});
