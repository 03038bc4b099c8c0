import { readFileSync } from "node:fs";
import { hanoi, inProject } from "../support/program.js";
import { expect, test } from "./game.js";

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

test("the call stack, the line and the board agree at every step, forwards and back", async ({
  game,
  page,
}) => {
  const expected = [];
  const pegs = [[3, 2, 1], [], []];
  const solve = (stack, n, from, to, spare) => {
    const calls = [...stack, `solve(${n}, ${from}, ${to}, ${spare})`];
    const moving = (line) =>
      line.startsWith("move") ? [n] : [1, 2, 3].slice(0, line.includes("−") ? n - 1 : n);
    const reach = (line) =>
      expected.push({ line, calls, board: pegs.join("/"), lit: moving(line).map(String) });
    reach("solve(n, from, to, spare):");
    if (n > 1) reach("solve(n − 1, from, spare, to)");
    if (n > 1) solve(calls, n - 1, from, spare, to);
    pegs[to - 1].push(pegs[from - 1].pop());
    reach("move disc n: from → to");
    if (n > 1) reach("solve(n − 1, spare, to, from)");
    if (n > 1) solve(calls, n - 1, spare, to, from);
  };
  solve([], 3, 1, 3, 2);
  const expectStep = async ({ line, calls, board, lit }) => {
    await expect(page.locator(".disc:not(.faded)")).toHaveText(lit);
    await expect(page.locator(".program [aria-current]")).toHaveText(line);
    await expect(page.locator(".calls li")).toHaveText(calls);
    await game.expectDrawn(board);
  };

  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?learn=recursion");
  for (const step of expected) {
    await expectStep(step);
    await game.button("Next step").click();
  }
  await expect(page.locator(".calls li")).toHaveCount(0);
  for (const step of expected.reverse()) {
    await game.button("Previous step").click();
    await expectStep(step);
  }
});

test("the other lessons are live", async ({ game, page }) => {
  const caption = page.getByTestId("caption");
  await game.open("?learn");
  await game.link("The count").click();
  await page.getByRole("slider").fill("64");
  await expect(page.getByTestId("tally")).toContainText(
    "18,446,744,073,709,551,615 moves At one a second: about 585 billion years",
  );

  await game.link("The alternating rule").click();
  await game.type("12");
  await expect(page.locator(".objection")).toContainText("Move disc 1 from peg 1 to peg 3");
  await game.type("13");
  await expect(caption).toContainText("Move 2 is even");

  await game.link("Gathering").click();
  await page.getByRole("slider").press("End");
  await game.expectDrawn("//5,4,3,2,1");

  await game.link("Four pegs").click();
  await expect(page.locator(".best")).toHaveText([/^4\s+33/, /^5\s+33/]);

  await game.link("The map").click();
  await game.button("5 discs").click();
  await game.type("13 12");
  await expect(page.getByRole("img", { name: /all 243 positions.*has 2 moves/ })).toBeVisible();
  expect(await game.storage()).toEqual({});
});

test("a teacher sets up a position and shares its link, even with no clipboard", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.open("?setup");
  await game.button("4 discs").click();
  await game.type("12 13");
  await game.dragByMouse(1, 2);
  await page.mouse.up();
  await game.type("21");
  await page.getByRole("group", { name: "Goal peg" }).getByRole("button", { name: "2" }).click();
  await game.button("Copy link").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(`${game.url}?from=4,1/3/2&to=2`);
  await page.keyboard.press("Escape");
  await game.link("Play it").click();
  await game.expectDrawn("4,1/3/2");
});

test("full stops and pegs counted from 0 are read, and the reading is stated", async ({ game, page }) => {
  await game.open("?check");
  await page.getByLabel("Paste the moves").fill("Move from 0 to 1.\nMove from 0 to 2.\nMove from 1 to 2.");
  await page.getByLabel("Discs").selectOption("2");
  await game.button("Check").click();
  await expect(page.getByTestId("verdict")).toContainText(/Optimal.*3 moves.*counted from 0/);
  await game.button("Next move").click();
  await game.expectDrawn("2/1/");
});

test("the page checks chosen and dropped files, and says what it cannot take", async ({ game, page }) => {
  const verdict = page.getByTestId("verdict");
  await game.open("?check");
  await game.upload(readFileSync(inProject("tests/data/solutions/windows.txt")));
  await expect(verdict).toContainText("Optimal");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 3\n1 3\n"], "moves.txt"));
    return transfer;
  });
  await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
  await expect(verdict).toContainText("Line 2: move 2 is illegal");
  await game.upload(hanoi("solve --discs 11 --format json").stdout);
  await expect(verdict).toContainText("This solves 11 discs, not 3");
  await game.upload("1 2\n2 1\n".repeat(10_001));
  await expect(verdict).toContainText("up to 10 discs and 20000 moves");
});

test("an illegal move is shown, and a changed text has no verdict", async ({ game, page }) => {
  const verdict = page.getByTestId("verdict");
  const text = page.getByLabel("Paste the moves");
  await game.open("?check");
  await page.getByLabel("Discs").selectOption("2");
  await text.fill("1 2\n1 3\n2 3");
  await game.button("Check").click();
  await expect(verdict).toContainText("Optimal");
  await text.fill("1 2\n1 2\n2 3");
  await expect(verdict).toHaveCount(0);
  await game.button("Check").click();
  await game.button("Next mistake").click();
  await expect(page.getByTestId("grade")).toContainText("move 2 is illegal");
  await game.expectDrawn("2^/1/");
});

test("many files are marked together, and each can be opened", async ({ game, page }) => {
  const link = readFileSync(inProject("tests/data/stored/replay-v1.txt"), "utf8");
  const files = {
    "=ada.txt": "1 2\n1 3\n2 3",
    "bo.txt": "I could not do it",
    "cy.txt": `${game.url}#replay=${link}`,
  };
  await game.open("?check");
  await page.getByLabel("Discs").selectOption("2");
  await page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await expect(game.section("Verdicts")).toContainText("1 of 3 files pass");
  expect(await game.downloaded("CSV")).toMatch(/\n'=ada.txt,optimal,3,3,.*\nbo.txt,unreadable,.*no moves/);
  await game.button("cy.txt").click();
  await expect(page.getByTestId("verdict")).toContainText(/This solves 4 discs, not 2.*challenge easy/);
});
