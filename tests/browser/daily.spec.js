import { daily } from "../support/program.js";
import { humanPaceMs, names, play, setName } from "./daily-player.js";
import { expect, puzzle, test, today } from "./game.js";

test("two browsers play the same Daily and see each other in order, also after a restart", async ({
  game,
  elsewhere,
  server,
}) => {
  const other = await elsewhere();
  await game.open("?daily");
  await expect(game.page.getByText("No results yet")).toBeVisible();
  const [from, to] = puzzle.moves[0];
  const detours = Array(6)
    .fill([
      [from, to],
      [to, from],
    ])
    .flat();
  await play(game, "Ada", [...detours, ...puzzle.moves]);
  await expect(game.result).toContainText("1st of");
  await play(other, "Bo");
  await expect(names(other)).toHaveText(["Bo", "Ada"]);

  await server.stop();
  await server.start();
  for (const [player, rank] of [
    [other, 1],
    [game, 2],
  ]) {
    await player.reload();
    await expect(names(player)).toHaveText(["Bo", "Ada"]);
    await expect(player.result).toContainText(`Ranked ${rank}`);
  }
});

test("a player far down sees their neighbours, shares, practises, renames and removes", async ({
  game,
  page,
  server,
}) => {
  for (let player = 1; player <= 30; player++) await server.play(player, puzzle, player <= 25 ? 100 : 9000);
  await game.open("?daily");
  await game.type(puzzle.moves.slice(0, 1));
  await expect(game.button("Restart").and(page.locator(":not([aria-disabled])"))).toHaveCount(0);
  await game.type(puzzle.moves.slice(1), humanPaceMs);
  await expect(names(game)).toHaveText([
    ...Array.from({ length: 10 }, (_, at) => `P${at + 1}`),
    "P24",
    "P25",
    "Anonymous",
    "P26",
    "P27",
  ]);
  expect(await game.copied("Share")).toMatch(
    /^Hanoi Daily #1627 ★★★\n(🟩){8}\n[\d:.]+, perfect, streak 1\nhttp\S+\?daily$/u,
  );

  await game.button("Restart").click();
  await game.type(puzzle.moves);
  await expect(game.result).toContainText("Practice");
  await setName(game, "x".repeat(25));
  await expect(page.getByText("the most is 24")).toBeVisible();
  await setName(game, "Cy");
  await expect(names(game).nth(12)).toHaveText("Cy");
  await game.button("Remove my entry").click();
  await game.button("Remove it for good").click();
  await expect(page.getByText("30 results")).toBeVisible();
  await game.link("14 Jun 2030, not played").click();
  await game.reload();
  await expect(page.getByText("No results on this day")).toBeVisible();
});

test("every time zone has the same puzzle at the same instant", async ({ elsewhere }) => {
  for (const timezoneId of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
    const game = await elsewhere({ timezoneId });
    await game.page.route("**/api/**", (route) => route.abort());
    await game.page.clock.setFixedTime(`${today}T11:00:00Z`);
    await game.open("?daily");
    await game.expectDrawn(puzzle.start);
    await expect(game.page.getByTestId("countdown")).toHaveText("13:00:00");
  }
});

test("the streak holds across a daylight-saving change", async ({ elsewhere }) => {
  const game = await elsewhere({ timezoneId: "America/New_York" });
  await game.page.route("**/api/**", (route) => route.abort());
  for (const instant of ["2030-03-09T23:30:00Z", "2030-03-10T23:30:00Z", "2030-03-11T00:30:00Z"]) {
    await game.page.clock.setFixedTime(instant);
    await game.open("?daily");
    await game.type(daily(instant.slice(0, 10)).moves);
  }
  await expect(game.page.getByTestId("streak")).toHaveText("3");
});

test("with the device's date a week off, the server's day is played", async ({ game, page }) => {
  await page.clock.install({ time: "2030-06-22T03:00:00Z" });
  await game.open("?daily");
  await game.expectDrawn(puzzle.start);
  await expect(page.getByTestId("countdown")).toHaveText(/^(11:5|12:00)/);
});

test("a game begun before midnight, and reloaded after it, ranks on its own day", async ({
  serve,
  elsewhere,
}) => {
  const server = await serve({ now: `${today}T23:58:00Z` });
  const game = await elsewhere({}, server.url);
  await play(game, "Owl", puzzle.moves.slice(0, 3));
  await server.restartAt("2030-06-16T00:01:00Z");
  await game.reload();
  await game.type(puzzle.moves.slice(3), humanPaceMs);
  await expect(game.result).toContainText("1st of");
  expect([await server.names(today), await server.names("2030-06-16")]).toEqual([["Owl"], []]);
  await game.link("Today").click();
  await game.expectDrawn(daily("2030-06-16").start);
});

test("with the server gone the result is kept, and sent when it is back", async ({ game, server }) => {
  await game.open("?daily");
  await game.page.getByText("No results yet").waitFor();
  await game.settled();
  await server.stop();
  await game.type(puzzle.moves, humanPaceMs);
  await expect(game.result).toContainText("Not sent yet");
  await server.start();
  await game.open("?discs=4");
  await expect.poll(() => server.names(today)).toEqual([""]);
});

test("with the reply lost the result is sent again, and listed once", async ({ game, page, server }) => {
  let sendings = 0;
  await page.route("**/result", async (route) => {
    if (route.request().method() !== "PUT" || ++sendings > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await play(game, "Di");
  await expect(game.result).toContainText("1st of");
  expect(sendings).toBe(2);
  expect(await server.names(today)).toEqual(["Di"]);
});

test("a server that never answers leaves no endless spinner", async ({ game, page }) => {
  await page.route("**/api/**", () => {});
  await game.open("?daily");
  await expect(page.locator(".status")).toContainText("Unranked");
  await expect(page.getByText("cannot be reached")).toBeVisible({ timeout: 20_000 });
});

test("any name is shown as text, and disturbs no other row", async ({ game, page, server }) => {
  const typed = [
    "<b>x</b>",
    "=1+1",
    "Zoë",
    "李明",
    "مريم 12",
    "\u202Eevil",
    "W".repeat(24),
    `Z${"\u0301".repeat(23)}`,
    "\uFDFD".repeat(24),
    "\u200B\u3164",
  ];
  for (const [at, name] of typed.entries()) await server.play(at, puzzle, 200 + at, name);
  await game.open("?daily");
  await expect(names(game)).toHaveText(
    typed.map((name) => ({ "\u202Eevil": "evil", "\u200B\u3164": "Anonymous" })[name] ?? name),
  );
  const heights = await page
    .locator(".ranks tbody tr")
    .evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
  await expect(page.locator(".ranks b")).toHaveCount(0);
  const columns = await page
    .locator(".ranks tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.getBoundingClientRect().right).join()),
    );
  expect(new Set(columns).size).toBe(1);
  expect(await page.locator(".panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
});
