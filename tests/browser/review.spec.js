import { hanoi, replayLink } from "../support/program.js";
import { expect, solution, test } from "./game.js";

const three = solution("--discs 3");

/** Its third move wastes 1, and its sixth wastes 2. */
const flawedGame = "13 12 31 12 13 31 13 21 23 13";

async function reviewFlawedGame(game) {
  await game.open();
  await game.type(flawedGame);
  await game.link("Review").click();
  await expect(game.page.getByTestId("wasted")).toHaveText("3");
}

test("review grades each move, jumps to each mistake, and logs the moves", async ({ game, page }) => {
  await reviewFlawedGame(game);
  await expect(
    page.getByRole("img", { name: /Moves left against moves played.*from 7 to 0.*10 moves, with 3 wasted/ }),
  ).toBeVisible();
  await expect(page.getByRole("img", { name: /map of all 27 positions/ })).toBeAttached();
  await expect(page.getByTestId("grade")).toHaveText(
    "Move 6. Disc 3 was already in its place on peg 3. Moving it away and back cost 2 moves.",
  );
  await game.button("Next mistake").click();
  await expect(page.getByTestId("grade")).toContainText(
    /^Move 3\. .* It went to peg 1 first, which cost 1 move/,
  );
  await page.getByRole("slider").fill("6");
  await expect(page.getByTestId("grade")).toHaveText("Move 7 wastes nothing: disc 3 from peg 1 to peg 3.");
  await page.getByRole("slider").fill("10");
  await game.expectDrawn("//3,2,1");

  await page.getByText("Every move, graded").click();
  const log = await game.downloaded("Move log");
  expect(
    log
      .trim()
      .split("\r\n")
      .map((row) => row.split(",")[6]),
  ).toEqual(["wasted", ..."0010020000"]);
  expect(log).toMatch(/^move,disc,from,to,time_ms,moves_left,wasted,help\r\n1,1,1,3,0,6,0,\r\n/);
  expect(JSON.parse(hanoi("check --discs 3 --json", log).stdout)).toMatchObject({
    verdict: "solved",
    moves: 10,
    first_wasted: 3,
  });
});

test("trying again is practice, which sets no record", async ({ game, page }) => {
  await reviewFlawedGame(game);
  await page.getByRole("slider").fill("2");
  await game.button("Try again from here").click();
  await expect(game.minimum).toHaveText("5");
  await game.expectDrawn("3/2/1");
  await game.type("32 13 21 23 13");
  await game.link("Review").click();
  await expect(page.getByTestId("wasted")).toHaveText("0");
  await game.open("?review=free+3+3");
  await game.button("Try again from here").click();
  await game.type("13 12 32 13 21 23 13");
  await expect(game.result).toContainText("Perfect");
  await game.link("Records").click();
  await expect(game.section("Free play").getByRole("link")).toHaveText(/^10 moves/);
});

test("a replay link shows the game, is never the viewer's own, and says when it is broken", async ({
  game,
  elsewhere,
}) => {
  await reviewFlawedGame(game);
  const link = (await game.copied("Copy replay link")).slice(game.url.length);
  const viewer = await elsewhere();
  await viewer.open("?discs=5");
  await viewer.type("13");
  await viewer.open("?records");
  const before = await viewer.storage();
  await viewer.open(link);
  await expect(viewer.page.getByTestId("wasted")).toHaveText("3");
  for (const [broken, fault] of [
    [link.slice(0, -9), "cut off"],
    [`${link.slice(0, -1)}_`, "altered"],
  ]) {
    await viewer.open(broken);
    await expect(viewer.page.getByRole("alert")).toContainText(fault);
  }
  expect(await viewer.storage()).toEqual(before);
});

test("an unfinished game cannot be reviewed", async ({ game, page }) => {
  await game.open("?challenge=hard");
  await game.type("12");
  await game.open("?review");
  await expect(page.getByRole("alert")).toContainText("no finished game");
});

test("a review's game and move survive Try again, Back, Forward and a reload", async ({ game, page }) => {
  await game.open();
  await game.type("13 12 31 12 13 31 13 21 23 13");
  await game.link("Review").click();
  await expect(page.getByTestId("grade")).toContainText("Move 6.");
  await game.button("Next mistake").click();
  await expect(page).toHaveURL(/\?review=\w+&move=2$/);
  await game.button("Try again from here").click();
  await expect(game.minimum).toHaveText("5");
  await game.type("32");
  await page.goBack();
  await expect(page.getByTestId("grade")).toContainText("Move 3. To make way");
  await game.reload();
  await expect(page.getByTestId("grade")).toContainText("Move 3. To make way");
  await page.goForward();
  await game.expectDrawn("3/2,1/");
  await page.goBack();
  await page.goBack();
  await expect(game.result).toContainText("10 moves");
});

test("a replay is reviewed up to 20,000 moves, and a longer one is refused with that limit", async ({
  game,
  page,
}) => {
  const link = (moves) =>
    replayLink("hanoi 1\nmode free\nstart 3,2,1//\ngoal //3,2,1\n", [
      ...Array.from({ length: moves - 7 }, (_, at) => (at % 2 ? [2, 1] : [1, 2])),
      ...three,
    ]);
  await game.open(link(19_999));
  await expect(page.getByTestId("wasted")).toHaveText("19992");
  await game.open(link(140_001));
  await expect(page.getByRole("alert")).toContainText(/140001 moves.*up to 20000/);
});
