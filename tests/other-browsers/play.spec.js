import { mkdirSync, writeFileSync } from "node:fs";
import { expect, puzzle, test, today } from "../support/fixtures.js";
import { inProject } from "../support/program.js";
import { browsers } from "./drivers.js";

const shots = inProject("build/screenshots");

for (const [name, start] of Object.entries(browsers)) {
  test(`${name} wins a game, reviews it, ranks a Daily and draws a lesson`, async ({ server }) => {
    const browser = await start();
    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const expectText = (selector, text) =>
      expect
        .poll(() => browser.run(`${find(selector)}?.textContent ?? ""`), { timeout: 30_000 })
        .toContain(text);
    const shoot = async (screen) => {
      await expect.poll(() => browser.run(`!${find(".disc.flying")}`), { timeout: 30_000 }).toBe(true);
      mkdirSync(shots, { recursive: true });
      writeFileSync(`${shots}/${name}-${screen}.png`, await browser.screenshot(), "base64");
    };
    try {
      await browser.open(server.url);
      await expectText("[data-testid=minimum]", "7");
      await browser.type("1223123213212313");
      await expectText("[data-testid=result]", "8 moves");
      expect(await browser.run(`getComputedStyle(${find(".result")}).backgroundColor`)).toBe(
        "rgb(255, 250, 241)",
      );
      await shoot("result");
      await browser.run(`${find(".result a")}.click()`);
      await expectText("[data-testid=wasted]", "1");
      await shoot("review");

      await browser.open(`${server.url}?daily`);
      await expectText("[data-testid=minimum]", `${puzzle.minimum}`);
      await browser.type(puzzle.moves[0].join(""));
      await browser.type(puzzle.moves.slice(1, -1).flat().join(""));
      // The server refuses a game of over 10 moves a second.
      await expect.poll(() => browser.run(`${find("[data-testid=clock]")}.textContent >= "0:07"`)).toBe(true);
      await browser.type(puzzle.moves.at(-1).join(""));
      await expectText("[data-testid=result]", "1st of");
      expect(await server.names(today)).toEqual([""]);
      await shoot("daily");

      await browser.open(`${server.url}?records`);
      await expectText("[aria-label='Recent games']", "8 moves");
      await browser.open(`${server.url}?learn=recursion`);
      await expectText("h1", "Recursion");
      await browser.run(`${find("[aria-label='Next step']")}.click()`);
      await expectText(".disc.faded", "3");
      await shoot("lesson");
    } finally {
      await browser.close();
    }
  });
}
