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

test("a teacher sets a picture and the rules with the game's own keys", async ({ game, page }) => {
  await game.open("?setup");
  await game.button("3 discs").click();
  await game.button("Row").click();
  await game.button("Goal$").click();
  await game.type("31");
  await expect(page.getByLabel("Link")).toHaveValue(`${game.url}?from=3,2,1//&to=1//3,2&rules=row`);
});
