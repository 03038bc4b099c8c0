import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "../support/program.js";
import { expect, test } from "./game.js";

test("the built styles use nothing that the oldest browsers lack or ignore", () => {
  const folder = inProject("build/page/assets");
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  expect(sheets.length).toBeGreaterThan(0);
  for (const name of sheets)
    expect(readFileSync(`${folder}/${name}`, "utf8")).not.toMatch(
      /light-dark\(|:has\(|color-mix\(|&|[;{]filter:/,
    );
});

for (const [kind, disable] of Object.entries({
  "no WebAssembly": () => delete window.WebAssembly,
  "too old a WebAssembly": () => {
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("SIMD"));
  },
})) {
  test(`a browser with ${kind} is told that, and not to check its connection`, async ({ game, page }) => {
    await page.addInitScript(disable);
    await page.goto(game.url);
    await expect(page.getByRole("alert")).toHaveText(/^This browser cannot run.*Safari 16.4/);
  });
}

test("sound that was interrupted resumes", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
    AudioContext.prototype.resume = async () => {
      window.hasResumed = true;
    };
  });
  await game.open();
  await game.type("13");
  await page.waitForFunction(() => window.hasResumed);
});

test("with no service worker an open tab is still offered an update", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.clock.install();
  await game.open();
  await page.clock.fastForward(2000);
  const html = await (await fetch(game.url)).text();
  await page.route(game.url, (route) =>
    route.fulfill({ body: html.replace("assets/index-", "assets/index-next") }),
  );
  await expect(async () => {
    await page.clock.fastForward("31:00");
    await expect(game.button("Update")).toBeVisible({ timeout: 500 });
  }).toPass();
});

test("a page whose text nodes a translator has replaced goes on counting", async ({ game, page }) => {
  const translate = () =>
    page.evaluate(() => {
      for (const element of document.querySelectorAll("main :not(svg *, font)")) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text))
          text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await game.holdTime();
  await game.open();
  for (const [at, move] of ["13", "12"].entries()) {
    await translate();
    await game.type(move);
    await page.clock.runFor(2300);
    await expect(game.moves).toHaveText(`${at + 1}`);
    await expect(game.clock).toHaveText(`0:0${2 * at + 2}`);
  }
  await translate();
  await game.button("Hint").click();
  await expect(page.locator(".status")).toContainText(/Move disc\s1 to peg\s2\./);
});

test("the page and the manual name the same oldest browsers", () => {
  const [, named] = readFileSync(inProject("build/page/index.html"), "utf8").match(
    /The game needs (.*) or newer/,
  );
  expect(named).toBe("Safari 16.4, Chrome 111, Firefox 115");
  expect(readFileSync(inProject("docs/playing.md"), "utf8")).toContain(named);
});
