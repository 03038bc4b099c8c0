import { expect, test, vi } from "vitest";
import { scoreOf } from "../../web/src/state/records";
import { Leaderboard } from "./leaderboard.js";
import { Browser, hour, pass, settle, today } from "./world.js";

async function setUp() {
  const board = new Leaderboard();
  const browser = new Browser(board.fetch);
  return { board, browser, tab: await browser.open("?daily") };
}

async function finish(tab) {
  tab.play(1);
  await settle();
  tab.play();
  await settle();
}

/** Without the timers that would fire on the way. */
async function skip(ms) {
  vi.setSystemTime(Date.now() + ms);
  await pass(1000);
}

test("a hint before the first move in one tab is part of the try in another", async () => {
  const { board, browser, tab } = await setUp();
  const other = await browser.open("?daily");
  other.isFrozen = true;
  tab.app.board.act("hint");
  expect(other.play(1)).toContain("another tab");
  await finish(other);
  expect(board.ranked.map(({ record }) => record.includes("hint"))).toEqual([true]);
});

test("a week of Dailies makes a streak, which practice on a missed day does not mend", async () => {
  let { board, tab } = await setUp();
  for (let day = 0; day < 7; day++) {
    if (day !== 3) await finish(tab);
    await skip(24 * hour);
    tab = await tab.reload();
  }
  await tab.app.chooser.navigate("?daily=2030-06-18");
  await finish(tab);
  tab.app.daily.streaks();
  await settle();
  expect([tab.app.daily.streaks().current, board.ranked.length]).toEqual([3, 6]);
});

test("a result goes within 2 s of the server's return, and has its record's score", async () => {
  const { board, tab } = await setUp();
  tab.play(1);
  await settle();
  board.isUp = false;
  tab.play();
  for (let second = 0; second < 120; second++) await pass(1000);
  board.isUp = true;
  await pass(2000);
  expect(tab.game.entry.state).toBe("ranked");
  expect(scoreOf(tab.game)).toBe(board.ranked[0].score);
  expect(scoreOf(tab.game)).toBe(tab.game.summary.timeMs);
});

test.each([
  ["before the try", () => []],
  ["during the try", ([attempt]) => [{ ...attempt, record: undefined }]],
])("a server restored to %s is sent the result again", async (_when, restore) => {
  const { board, browser, tab } = await setUp();
  await finish(tab);
  tab.close();
  board.attempts = restore(board.attempts);
  await browser.open("?discs=4");
  await settle();
  expect(board.ranked.map(({ record }) => record)).toEqual([tab.shown.record]);
});

test("a removed entry is not sent to a restored server, even after an older export is imported", async () => {
  const { board, tab } = await setUp();
  await finish(tab);
  const file = await tab.export();
  await tab.app.outbox.withdraw(tab.game);
  board.attempts = [];
  await tab.import(file);
  await tab.reload();
  await settle();
  expect(board.ranked).toEqual([]);
});

test("a second device's game is refused, and shows no rank", async () => {
  const { board, tab } = await setUp();
  tab.app.player.rename("Ada");
  const second = await new Browser(board.fetch).open("?records");
  await second.import(await tab.export());
  await finish(tab);
  await second.app.chooser.navigate("?daily");
  second.play(99, 300);
  await settle();
  expect(second.game.entry).toMatchObject({ state: "refused", rank: undefined });
});

test.each([
  ["that day", 0],
  ["the day that was played", 24 * hour],
])(
  "a game played with the device a day ahead leaves the try, if the server is met on %s",
  async (_day, waitMs) => {
    const board = Object.assign(new Leaderboard(), { isUp: false });
    const browser = Object.assign(new Browser(board.fetch), { clockAheadMs: 24 * hour });
    const early = await browser.open("?daily");
    await finish(early);
    expect(early.shown.view.date).toBe("2030-06-16");
    early.close();
    await skip(waitMs);
    board.isUp = true;
    (await browser.open("?discs=3")).close();
    await skip(24 * hour - waitMs);

    const tab = await browser.open("?daily");
    expect([tab.shown.view.date, tab.shown.view.moves]).toEqual(["2030-06-16", 0]);
    await finish(tab);
    expect(board.ranked.map(({ record }) => record)).toEqual([tab.shown.record]);
  },
);

test("at midnight an untouched board turns over, and a try under way goes on", async () => {
  const { board, tab } = await setUp();
  const idle = await new Browser(board.fetch).open("?daily");
  tab.play(3);
  await settle();
  await skip(12 * hour);
  expect([idle.shown.view.date, (await tab.reload()).shown.view.date]).toEqual(["2030-06-16", today]);
});

test("a future day is refused", async () => {
  const tab = await new Browser().open("?daily=2030-06-16");
  expect([tab.shown.view.date, tab.href]).toEqual([today, "?daily"]);
  expect(tab.notices).toEqual([expect.stringContaining("still to come")]);
});

test("a host with no leaderboard is not asked again and again", async () => {
  const fetch = vi.fn(async () => new Response("Not found", { status: 404 }));
  const tab = await new Browser(fetch).open("?daily");
  await finish(tab);
  fetch.mockClear();
  await pass(600_000);
  expect(fetch).not.toHaveBeenCalled();
  expect(tab.app.server.reach.value).toBe("absent");
});

test("a reply of the wrong shape is never taken for a rank", async () => {
  const { board, browser, tab } = await setUp();
  browser.fetch = (path, request) =>
    request.method === "PUT" ? Promise.resolve(new Response('{"rank":"first"}')) : board.fetch(path, request);
  await finish(tab);
  expect(tab.game.entry.state).toBe("open");
  browser.fetch = board.fetch;
  await pass(2000);
  expect(tab.game.entry).toMatchObject({ state: "ranked", rank: 1 });
});

test("a date changed while the page is open uses up no try", async () => {
  const { board, browser, tab } = await setUp();
  board.isUp = false;
  browser.clockAheadMs = 24 * hour;
  await pass(1000);
  await finish(tab);
  board.isUp = true;
  await pass(2000);
  expect([tab.game.summary.date, tab.game.entry.state]).toEqual(["2030-06-16", "early"]);
});

test("a try cannot be deleted on the word of a device whose date is ahead", async () => {
  const { browser, tab } = await setUp();
  tab.play(5);
  await settle();
  browser.clockAheadMs = 72 * hour;
  expect((await browser.open("?records")).app.canDelete(tab.game)).toBe(false);
});

test("an entry that a restored server lists again is removed again", async () => {
  const { board, tab } = await setUp();
  await finish(tab);
  await tab.app.outbox.withdraw(tab.game);
  board.attempts[0].isRemoved = false;
  await tab.reload();
  expect(board.ranked).toEqual([]);
});

test("a reload after Restart keeps the fresh board", async () => {
  const { tab } = await setUp();
  await finish(tab);
  await tab.app.chooser.restart();
  tab.play(8);
  await tab.app.chooser.restart();
  expect((await tab.reload()).shown.view.moves).toBe(0);
});
