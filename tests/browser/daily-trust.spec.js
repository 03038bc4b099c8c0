import { execFileSync } from "node:child_process";
import { daily, hanoi } from "../support/program.js";
import { secretOf } from "../support/server.js";
import { humanPaceMs, names, openRecords, play, playAndRank, setName } from "./daily-player.js";
import { expect, puzzle, test, today } from "./game.js";

const tomorrow = daily("2030-06-16");
const entries = async (server) => (await server.api("GET", `leaderboard/${today}`)).entries;

test("the Daily in two tabs is one try", async ({ game, server }) => {
  const [from, to] = puzzle.moves[0];
  await game.open("?daily");
  const other = await game.tab("?daily");
  await game.button("Hint").click();
  await game.page.keyboard.press("Escape");
  await game.type(`${from}${to} ${to}${from}`, humanPaceMs);
  await expect(other.moves).toHaveText("2");
  await other.type(puzzle.moves, humanPaceMs);
  await expect(game.result).toContainText("1st of");
  expect(await entries(server)).toMatchObject([{ hints: 1, moves: puzzle.minimum + 2 }]);
});

test("a visit to yesterday's game does not restart today's try", async ({ game, server }) => {
  await game.open("?daily");
  await game.type(puzzle.moves.slice(0, 2));
  await server.restartAt("2030-06-16T12:00:00Z");
  await game.open("?daily");
  await game.type(tomorrow.moves.slice(0, 3));
  await game.button("Back to your game of 2 moves").click();
  await expect(game.moves).toHaveText("2");
  await game.link("Today").click();
  await expect(game.moves).toHaveText("3");
});

test("an import of the same Daily loses and renames nothing, and both entries can be removed", async ({
  game,
  elsewhere,
  server,
}) => {
  const other = await elsewhere();
  for (const [player, name] of [
    [game, "Ada"],
    [other, "Bo"],
  ]) {
    await playAndRank(player, name);
    for (const link of ["?discs=5", "?discs=6", "?challenge=medium"]) {
      await player.open(link);
      await player.type("12 13 23 12 31", 20);
    }
    await openRecords(player);
  }
  await game.upload(await other.downloaded("Export"));
  await expect(game.section("Your data")).toContainText(
    "Imported 1 finished game. Imported 3 games in progress. Imported 1 leaderboard entry.",
  );
  await game.section("Games in progress").getByRole("button", { name: "Show more" }).click();
  await expect(game.section("Games in progress").getByRole("listitem")).toHaveCount(6);
  await game.open("?daily");
  await expect(game.page.getByText("(you)")).toHaveCount(2);
  expect((await server.names(today)).sort()).toEqual(["Ada", "Bo"]);
  for (const left of [1, 0]) {
    await game.button("Remove my entry").first().click();
    await game.button("Remove it for good").click();
    await expect(names(game)).toHaveCount(left);
  }
});

test("a late result goes at the first sign of the server, and has its record's score everywhere", async ({
  game,
  page,
  server,
}) => {
  await play(game, "Ada", puzzle.moves.slice(0, 5));
  await expect.poll(async () => JSON.stringify(await game.storage())).toContain('"attempt":');
  await game.settled();
  await server.stop();
  await game.type(puzzle.moves.slice(5), humanPaceMs);
  await expect(game.result).toContainText(/Not sent yet.*within 47 hours/);
  await server.restartAt(`${today}T12:05:00Z`);
  await expect(game.result).toContainText("1st of");
  const score = await page.locator(".ranks td").last().textContent();
  const { record } = Object.values(await game.storage()).find(({ entry }) => entry);
  expect(await entries(server)).toMatchObject([{ score_ms: Number(record.match(/(\d+) move . .\n$/)[1]) }]);
  await expect(game.result.locator(".sum dd")).toHaveText([score, "+ 0 s", "+ 0 s", `= ${score}`]);
  expect(await game.copied("Share")).toContain(score);
  await openRecords(game);
  await expect(game.section("Daily")).toContainText(score);
});

test("a stored score that its record does not add up to stays, and is shown as a total alone", async ({
  game,
  server,
}) => {
  await playAndRank(game, "Ada");
  await server.stop();
  execFileSync("sqlite3", [server.database, "UPDATE results SET merit = 754000"]);
  await server.start();
  await game.reload();
  await expect(game.result.locator(".sum")).toHaveText(/^Score12:34[.0]*$/);
});

test("the card and Records show the rank as it is now", async ({ game, page, server }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open("?daily");
  await game.type(puzzle.moves, humanPaceMs);
  await expect(game.result).toContainText("1st of");
  for (let player = 1; player <= 40; player++) await server.play(player, puzzle, 100);
  await game.open("?records");
  await expect(game.section("Daily").getByRole("cell").last()).toHaveText("41");
  await server.play(41, puzzle, 100);
  await game.open("?daily");
  await expect(game.result).toContainText("42nd of 42");
});

test("a second device shows no rank for the game that the server refused", async ({ game, elsewhere }) => {
  await game.open("?daily");
  await setName(game, "Ada");
  await openRecords(game);
  const second = await elsewhere();
  await second.open("?records");
  await second.upload(await game.downloaded("Export"));
  await expect(second.section("Your data")).toContainText("Imported");
  await playAndRank(game, "Ada");
  await play(second, "Ada");
  await expect(second.result).toContainText("Unranked: another game of yours already ranks");
  await openRecords(second);
  await expect(second.section("Daily").getByRole("cell").last()).toHaveText("–");
});

test("a server restored from a backup is sent the result again", async ({ game, server }) => {
  const copy = `${server.data}/copy.sqlite`;
  expect(hanoi(["backup", "--data", server.data, copy]).status).toBe(0);
  await playAndRank(game, "Ada");
  await server.stop();
  expect(hanoi(["restore", "--data", server.data, copy]).status).toBe(0);
  await server.start();
  await game.open("?discs=4");
  await expect.poll(() => server.names(today)).toEqual(["Ada"]);
});

test("past midnight yesterday's board stays with its game, and an untouched tower turns over", async ({
  game,
  elsewhere,
  server,
}) => {
  const idle = await elsewhere();
  await server.play(1, puzzle, 500);
  for (const { page } of [game, idle]) await page.clock.install({ time: `${today}T12:00:00Z` });
  await playAndRank(game, "Ada");
  await idle.open("?daily");
  await server.restartAt("2030-06-16T00:01:00Z");
  for (const { page } of [game, idle]) await page.clock.fastForward("12:01:00");
  await expect(names(game)).toHaveText(["Ada", "P1"]);
  await expect(game.link("Today")).toBeVisible();
  await idle.expectDrawn(tomorrow.start);
  await expect(idle.section("Leaderboard")).toContainText("No results yet");
});

test("a game played offline with the device a day ahead leaves the real day's try", async ({
  game,
  page,
  server,
}) => {
  await page.clock.install({ time: "2030-06-16T12:00:00Z" });
  await page.route("**/api/**", (route) => route.abort());
  await game.open("?daily");
  await game.type(tomorrow.moves);
  await page.unrouteAll();
  await expect(game.result).toContainText("had the wrong date");
  await server.restartAt("2030-06-16T12:00:00Z");
  await play(game, "Ada", tomorrow.moves);
  await expect(game.result).toContainText("1st of");
});

test("offline, a ranked result is not called unranked, and a hopeless one is not promised", async ({
  game,
  page,
  elsewhere,
  server,
}) => {
  await playAndRank(game, "Ada");
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.install({ time: `${today}T12:10:00Z` });
  await game.reload();
  await expect(game.result).toContainText("1st of 1 when last checked");
  await expect(page.getByText(/unranked/i)).toHaveCount(0);

  const late = await elsewhere();
  await late.page.route("**/api/**", (route) => route.abort());
  await late.page.clock.install({ time: `${today}T12:30:00Z` });
  await late.open("?daily");
  await late.type(puzzle.moves);
  await expect(late.result).toContainText("within 12 hours");
  await late.page.clock.fastForward("13:00:00");
  await expect(late.result).toContainText("too late to send");
  expect(await server.names(today)).toEqual(["Ada"]);
});

test("after Restart the day's result and Share are within reach", async ({ game }) => {
  await playAndRank(game, "Ada");
  await game.button("Restart").click();
  await game.type(puzzle.moves.slice(0, 2));
  await game.link("The tower 3 of 3 stars").click();
  await expect(game.result).toContainText("1st of");
  expect(await game.copied("Share")).toContain("perfect, streak 1");
});

test("a typed name counts unsaved, Saved is true, and a double tap removes nothing", async ({
  game,
  page,
  server,
}) => {
  const status = page.locator(".name-form [role=status]");
  await game.open("?daily");
  await page.getByLabel("Your name").fill("Typed");
  await game.reload();
  await game.type(puzzle.moves, humanPaceMs);
  await expect(names(game)).toHaveText(["Typed"]);

  await game.button("Remove my entry").dblclick();
  await game.button("Keep it").click();
  await server.stop();
  await setName(game, "Ada");
  await expect(status).toContainText("sent when the leaderboard is back");
  await server.start();
  await expect(status).toHaveText("Saved.");
  expect(await server.names(today)).toEqual(["Ada"]);
});

test("with three years of history a rename is one request", async ({ game, page }) => {
  const secret = secretOf(1);
  const days = Array.from(
    { length: 1096 },
    (_, back) => new Date(Date.parse(today) - (back + 2) * 86_400_000),
  );
  const entry = { state: "ranked", secret, attempt: "a", name: "Ada", rank: 1 };
  const value = {
    secret,
    name: "Ada",
    entries: Object.fromEntries(days.map((day) => [day.toISOString().slice(0, 10), entry])),
  };
  await game.open("?setup");
  await page.evaluate(
    (text) => localStorage.setItem("hanoi.player", text),
    JSON.stringify({ version: 1, value }),
  );
  await game.open("?daily");
  const writes = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.method()));
  await setName(game, "Bo");
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(writes).toEqual(["PATCH"]);
});

test("Show more goes on to the last rank", async ({ game, server }) => {
  await Promise.all(Array.from({ length: 230 }, (_, player) => server.play(player, puzzle, 200 + player)));
  await game.open("?daily");
  for (const shown of [100, 200, 230]) {
    await game.button("Show more").click();
    await expect(names(game)).toHaveCount(shown);
  }
  await expect(game.button("Show more")).toHaveCount(0);
});
