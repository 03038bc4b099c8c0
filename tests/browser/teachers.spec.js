import { expect, test } from "./game.js";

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

test("a teacher sets a picture and the rules with the game's own keys", async ({ game }) => {
  await game.open("?setup");
  await game.button("3 discs").click();
  await game.button("Row").click();
  await game.button("Goal$").click();
  await game.type("31");
  expect(await game.copied("Copy link")).toBe(`${game.url}?from=3,2,1//&to=1//3,2&rules=row`);
});

test("each address of the teachers' page has all three parts, and one main button in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [link, main] of [
    ["teachers/", "Add the towers of 1 to 5 discs"],
    ["?setup", "Add to the worksheet"],
    ["?room=new&discs=4", "Make the worksheet"],
  ]) {
    await game.open(link);
    await expect(page.locator("main h2")).toHaveText([
      "Set a worksheet",
      "Set up a position",
      "Put a board in your own page",
    ]);
    await expect(page.locator("main .primary")).toHaveText([main]);
    await expect(game.button(main)).toBeInViewport();
  }
});

test("a level or a position that is sent begins the worksheet, and is the one to embed", async ({
  game,
  page,
}) => {
  for (const [sent, name, framed = sent] of [
    ["level=row-3", /row/],
    ["from=4,1/3/2&to=2", /4 discs, scattered/],
    ["challenge=hard", /8 discs, 4 pegs/, "discs=8&pegs=4"],
  ]) {
    await game.open(`?room=new&${sent}`);
    await expect(page.locator(".draft li")).toHaveText([name]);
    expect(await game.copied("Copy code to embed")).toContain(`embed/?${framed.replace("&", "&amp;")}"`);
  }
});

test("a level that is changed is no longer linked as that level", async ({ game }) => {
  await game.open("?room=new&level=row-3");
  await game.button("Ring").click();
  await expect(game.link("Play it")).toHaveAttribute("href", /^\?from=.*rules=ring$/);
});

test("in Arabic the goal's buttons stand as the pegs do", async ({ game, page }) => {
  await game.open("?setup&lang=ar");
  const buttons = await page.locator(".editor .choice").last().getByRole("button").all();
  const [first, second, third] = await Promise.all(buttons.map((button) => game.centre(button)));
  await expect(buttons[0]).toHaveText("1");
  expect([first.x < second.x, second.x < third.x]).toEqual([true, true]);
});
