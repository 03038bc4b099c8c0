import { daily, hanoi } from "../support/program.js";
import { humanPaceMs, openRecords, playAndRank } from "./daily-player.js";
import { expect, puzzle, solution, test, today } from "./game.js";

const phone = { width: 320, height: 568 };
const streakOf = ({ page }) => page.getByTestId("streak");

function puzzleOf(date) {
  const { start, goal, rules, minimum } = JSON.parse(hanoi(`levels --date ${date} --json`).stdout);
  return { minimum, moves: solution(`--from ${start} --to ${goal} --rules ${rules}`) };
}

test("on a phone, the puzzle and then the tower make a streak of two days, with no sheet opened", async ({
  game,
  page,
  server,
}) => {
  await page.setViewportSize(phone);
  await game.open("?daily");
  await expect(streakOf(game)).toHaveText("0");
  await game.link("Today's puzzle 0 of 3 stars").click();
  await expect(game.minimum).toHaveText(`${puzzleOf(today).minimum}`);
  await expect(game.clock).toHaveCount(0);
  await game.type(puzzleOf(today).moves);
  await expect(streakOf(game)).toHaveText("1");
  await game.link("The tower 0 of 3 stars").click();
  await game.expectDrawn(puzzle.start);
  await game.link("Today's puzzle 3 of 3 stars").click();
  expect(await game.copied("Share")).toBe(
    `Hanoi puzzle, 15 Jun 2030 ★★★\nperfect, streak 1\n${game.url}?level=day-2030-06-15`,
  );

  await server.restartAt("2030-06-16T08:00:00Z");
  await game.reload();
  await expect(game.link("Today's puzzle 0 of 3 stars")).toHaveAttribute("aria-current", "page");
  await expect(streakOf(game)).toHaveText("1");
  await game.link("The tower 0 of 3 stars").click();
  await game.expectDrawn(daily("2030-06-16").start);
  await game.type(daily("2030-06-16").moves, humanPaceMs);
  await expect(streakOf(game)).toHaveText("2");

  await game.open(`?level=day-${today}`);
  expect(await game.copied("Share")).toContain("perfect, streak 1\n");
  await openRecords(game);
  await expect(game.section("Daily")).toContainText("Streak: 2 days");
  await game.button("Delete Puzzle of 15 Jun").click();
  await game.button("Delete it and break your streak").click();
  await expect(game.section("Daily")).toContainText("Streak: 1 day");
});

test("a day that is still to come, or is no day, gives today's game of the same kind", async ({ game }) => {
  for (const [day, fault] of [
    ["2030-06-16", "still to come"],
    ["2030-02-30", "no such day"],
  ]) {
    await game.open(`?level=day-${day}`);
    await expect(game.notices).toContainText(fault);
    await expect(game.minimum).toHaveText(`${puzzleOf(today).minimum}`);
  }
});

test("the tower's result has its rank and three actions, and shares no move", async ({
  game,
  page,
  server,
}) => {
  for (const player of [1, 2, 3]) await server.play(player, puzzle, player === 3 ? 2000 : 101);
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => {
      window.shared = text;
    };
  });
  await game.open("?daily");
  const [from, to] = puzzle.moves[0];
  await game.type([[from, to], [to, from], ...puzzle.moves], humanPaceMs);
  await expect(game.result).toContainText("Ranked 3rd of 4.");
  await expect(game.result.locator(".button")).toHaveText(["Restart", "Review", "Share"]);
  await expect(page.getByTestId("countdown")).toHaveText(/^11:5\d:\d\d$/);
  // 15 June 2030 is 1,626 days after 1 January 2026.
  await expect(async () => {
    await game.button("Share").click();
    expect((await page.evaluate(() => window.shared)).split("\n")).toEqual([
      "Hanoi Daily #1627 ★★☆",
      `🟨${"🟩".repeat(7)}`,
      expect.stringMatching(/^0:\d\d\.\d, \+2 moves, streak 1$/),
      `${server.url}?daily`,
    ]);
  }).toPass();
});

test("one calendar has both games, and a past day is practice", async ({ game, page }) => {
  await game.open(`?level=day-${today}`);
  await game.type(puzzleOf(today).moves);
  await game.open("?daily");
  await expect(game.link("15 Jun 2030, 1 of 2 solved")).toHaveClass(/on-time/);
  await game.type(puzzle.moves, humanPaceMs);
  await expect(game.link("15 Jun 2030, 2 of 2 solved")).toBeVisible();
  await expect(game.section("Calendar").getByRole("link")).toHaveCount(15);
  await game.button("Month before").click();
  await game.link("31 May 2030, not played").click();
  await expect(page.locator(".status")).toContainText("Practice");
  await game.type(daily("2030-05-31").moves);
  await expect(game.link("31 May 2030, 1 of 2 solved, practice")).not.toHaveClass(/on-time/);
  expect(await game.copied("Share")).toMatch(/perfect, practice\n\S+\?daily=2030-05-31$/);
  await game.link("The puzzle 0 of 3 stars").click();
  await expect(page).toHaveURL(/level=day-2030-05-31$/);
  await game.link("Today").click();
  await expect(streakOf(game)).toHaveText("1");
  await expect(game.button("Share")).toBeVisible();
});

// 1 June 2030 is a Saturday.
for (const [locale, letters, blanks] of [
  ["en-US", "SMTWTFS", 6],
  ["en-GB", "MTWTFSS", 5],
  ["ar-EG", "سحنثرخج", 0],
]) {
  test(`in ${locale} the week runs ${letters}`, async ({ elsewhere }) => {
    const game = await elsewhere({ locale });
    await game.open("?daily");
    await expect(game.page.locator(".month > small")).toHaveText([...letters]);
    await expect(game.page.locator(".month > span:empty")).toHaveCount(blanks);
  });
}

test("at rank 250 on a phone, the player's row and name field are in view", async ({
  game,
  page,
  server,
}) => {
  await Promise.all(Array.from({ length: 249 }, (_, player) => server.play(player, puzzle, 100)));
  await playAndRank(game, "Ada");
  await page.setViewportSize(phone);
  await page.locator(".scoreboard [aria-haspopup]").click();
  const expectInView = async () => {
    await expect(page.getByRole("row", { name: /^250 Ada/ })).toBeInViewport({ ratio: 0.95 });
    await expect(game.button("Save")).toBeInViewport({ ratio: 0.95 });
  };
  await expectInView();
  await game.button("Show more").click();
  await expect(page.getByRole("row")).toHaveCount(1 + 100 + 3);
  await expectInView();
});

test("while the games cannot be read, no ranked try is promised", async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBIndex.prototype.getAll = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await game.open("?daily");
  await expect(page.locator(".status")).toContainText("Only your first game of the day counts.");
});
