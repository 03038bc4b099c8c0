import { expect, solution, test } from "./game.js";

const phone = { width: 390, height: 844 };
const three = solution("--discs 3");

test("going back to a game leaves no copy to rewind to", async ({ game }) => {
  const moves = solution("--discs 8 --pegs 4");
  const [from, to] = moves[16];
  await game.open("?challenge=hard");
  await game.type(moves.slice(0, 16));
  await game.button("Restart").click();
  await game.button("Back to your game of 16 moves").click();
  for (let hint = 0; hint < 3; hint++) {
    await game.button("Hint").click();
    await game.page.keyboard.press("Escape");
    await game.type(`${from}${to} ${to}${from}`);
  }
  await expect(game.moves).toHaveText("22");
  await expect(game.button("Back to your game")).toHaveCount(0);
  await game.type(moves.slice(16));
  await expect(game.result).toContainText(/39 moves.*3 hints/);
  await game.button("Restart").click();
  await expect(game.button("Hard")).toHaveAccessibleName(/2 of 3 stars/);
  await expect(game.button("Back to your game")).toHaveCount(0);
});

test("a hinted Free game that is finished is not offered again, and sets no record", async ({ game }) => {
  await game.open();
  await game.type(three.slice(0, 5));
  await game.button("Restart").click();
  await game.button("Back to your game").click();
  await game.button("Hint").click();
  await game.page.keyboard.press("Escape");
  await game.type(three.slice(5));
  await game.button("Restart").click();
  await expect(game.moves).toHaveText("0");
  await expect(game.page.getByText("Your best at this size")).toHaveCount(0);
  await expect(game.button("Back to your game")).toHaveCount(0);
});

test("on a phone the game just left is offered under the board, and an older one in the sheet", async ({
  game,
  page,
}) => {
  const choose = async (discs) => {
    await page.locator(".scoreboard button").click();
    await game.button(`${discs} discs( \\(.*)?$`).click();
  };
  await page.setViewportSize(phone);
  await game.open("?discs=8");
  await game.type(solution("--discs 8").slice(0, 130));
  await choose(4);
  await game.type(solution("--discs 4").slice(0, 10));
  await choose(8);
  await expect(game.button("Back to your game of 10 moves")).toBeInViewport();
  await page.locator(".scoreboard button").click();
  await game.button("Back to your game of 130 moves").click();
  await expect(game.moves).toHaveText("130");
});

test("Records resumes and deletes games in progress, and a double tap deletes nothing", async ({ game }) => {
  for (const discs of [5, 6]) {
    await game.open(`?discs=${discs}`);
    await game.type(solution(`--discs ${discs}`).slice(0, discs));
  }
  await game.choose("Records");
  const rows = game.section("Games in progress").getByRole("listitem");
  await game.button("Delete 6 discs").dblclick();
  await expect(rows).toHaveCount(2);
  await game.button("Delete it for good").dblclick();
  await game.reload();
  await expect(rows).toHaveText([/5 discs 5 moves/]);
  await game.button("Resume 5 discs").click();
  await expect(game.moves).toHaveText("5");
});

test("two tabs on one game show the same game", async ({ game }) => {
  await game.open("?discs=4");
  await game.type("12 13");
  const other = await game.tab("?discs=4");
  await other.type("23");
  await game.expectDrawn("4,3//2,1");
  await game.button("Undo").click();
  await other.expectDrawn("4,3/1/2");
});

test("Check, Set up and the lessons are as they were left, after Back and a reload", async ({
  game,
  page,
}) => {
  const leaveAndReturn = async (expectKept) => {
    await game.choose("Records");
    await page.goBack();
    await expectKept();
    await game.reload();
    await expectKept();
  };
  await game.open("?check");
  await page.getByLabel("Paste the moves").fill("1 2\n1 3\n2 3");
  await page.getByLabel("Discs").selectOption("2");
  await game.button("Check").click();
  await game.button("Next move").click();
  await leaveAndReturn(async () => {
    await expect(page.getByLabel("Paste the moves")).toHaveValue("1 2\n1 3\n2 3");
    await expect(page.getByTestId("verdict")).toContainText("Optimal");
    await game.expectDrawn("2/1/");
  });

  await game.open("?setup");
  await game.button("4 discs").click();
  await game.type("12 13 12 21");
  await leaveAndReturn(() => game.expectDrawn("4,1/3/2"));

  await game.open("?learn=map");
  await game.type("13 12");
  await leaveAndReturn(() => game.expectDrawn("3/2/1"));
  await game.open("?learn=four");
  await game.button("6 discs").click();
  await page.getByRole("slider").press("End");
  await leaveAndReturn(() => game.expectDrawn("///6,5,4,3,2,1"));
});

test("an import that cannot be stored says so", async ({ game, elsewhere }) => {
  await game.open();
  await game.type(three);
  await game.choose("Records");
  const other = await elsewhere();
  await other.page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await other.open("?records");
  await other.upload(await game.downloaded("Export"));
  await expect(other.section("Your data")).toContainText(
    "could not be imported: this browser's storage is blocked or full",
  );
  await expect(other.page.locator(".records")).not.toContainText("7 moves");
});

test("with no storage at all the game plays, and exports what was played", async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  });
  await game.open();
  await game.type(three);
  await expect(game.notices).toContainText("blocked or full");
  await game.choose("Records");
  expect(JSON.parse(await game.downloaded("Export")).games).toHaveLength(1);
});

test("a player with something to lose is told once how to keep it", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return false;
    };
  });
  await game.open("?discs=5");
  await game.type(solution("--discs 5"));
  await expect(game.notices).toContainText("use Export in Records");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await game.open("?discs=5&to=2");
  await game.type(solution("--discs 5 --to 2"));
  await expect(game.result).toBeVisible();
  await expect(game.notices).toBeEmpty();
});

test("Records says that games could not be read, and shows them once they can be", async ({ game, page }) => {
  await game.open();
  await game.type(three);
  await game.button("Restart").click();
  await game.settled();
  await page.addInitScript(() => {
    const { getAll } = IDBIndex.prototype;
    IDBIndex.prototype.getAll = function (...query) {
      if (!window.isMended) throw new DOMException("lost", "UnknownError");
      return getAll.apply(this, query);
    };
  });
  await game.open("?records");
  await expect(game.section("Recent games")).toContainText("could not be read");
  await page.evaluate(() => Object.assign(window, { isMended: true }).isMended);
  await expect(game.section("Recent games")).not.toContainText("could not be read");
  await expect(game.section("Recent games")).toContainText("7 moves");
  await expect(game.notices).toBeEmpty();
});

test("Records tells an iPhone's owner that the home screen starts empty", async ({ game }) => {
  await game.open("?records");
  await expect(game.section("Your data")).toContainText("starts empty. Export here, then import there");
});
