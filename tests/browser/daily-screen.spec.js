import { daily, hanoi } from "../support/program.js";
import { humanPaceMs } from "./daily-player.js";
import { expect, puzzle, solution, test } from "./game.js";

test("Today's puzzle stands beside the Daily, with a calendar and text to share, and a future day is refused", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2030-06-15T12:00:00Z" });
  const { start, goal, rules, minimum } = JSON.parse(hanoi("levels --date 2030-06-15 --json").stdout);
  await game.open("?daily");
  await game.button("Today's puzzle").click();
  await expect(game.minimum).toHaveText(`${minimum}`);
  await expect(game.clock).toHaveCount(0);
  await game.type(solution(`--from ${start} --to ${goal} --rules ${rules}`));
  expect(await game.copied("Share")).toBe(
    `Hanoi puzzle, 15 Jun 2030 ★★★\nperfect\n${game.url}?level=day-2030-06-15`,
  );
  await expect(game.link("15 Jun 2030, 3 of 3 stars")).toHaveClass(/on-time/);
  await game.link("3 Jun 2030, not played").click();
  await expect(page).toHaveURL(/level=day-2030-06-03$/);
  for (const [day, fault] of [
    ["2030-06-16", "still to come"],
    ["2030-02-30", "2030-02-30"],
  ]) {
    await game.open(`?level=day-${day}`);
    await expect(game.notices).toContainText(fault);
  }
});

test("the Daily's result has the streak, the place and the wait, and shares no move", async ({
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
  await expect(game.result).toContainText(/Rank3rd of 4Streak1Next in11:5\d:\d\d/);
  // 15 June 2030 is 1,626 days after 1 January 2026.
  await expect(async () => {
    await game.button("Share").click();
    expect((await page.evaluate(() => window.shared)).split("\n")).toEqual([
      "Hanoi Daily #1627 ★★☆",
      `🟨${"🟩".repeat(7)}`,
      expect.stringMatching(/^0:\d\d\.\d, \+2 moves, 0 hints, streak 1$/),
      `${server.url}?daily`,
    ]);
  }).toPass();
});

test("the calendar has each day's stars, and a past day plays unranked", async ({ game, page }) => {
  await game.open("?daily");
  await game.type(puzzle.moves, humanPaceMs);
  await game.button("Calendar").click();
  await expect(game.link("15 Jun 2030, 3 of 3 stars")).toBeVisible();
  await expect(game.section("Calendar").getByRole("link")).toHaveCount(15);
  await game.button("Month before").click();
  await game.link("31 May 2030, not played").click();
  await expect(page.locator(".status")).toContainText("Practice");
  await game.type(daily("2030-05-31").moves);
  await expect(game.link("31 May 2030, 3 of 3 stars, unranked")).toBeVisible();
  for (const figure of ["streak", "best-streak"]) await expect(page.getByTestId(figure)).toHaveText("1");
});
