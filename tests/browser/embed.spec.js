import { once } from "node:events";
import { createServer } from "node:http";
import { inProject, levelSolution } from "../support/program.js";
import { hostFolder } from "../support/static-host.js";
import { test as base, expect, solution } from "./game.js";
import { axeFaults, layoutFaults } from "./screens.js";

/** A teacher's page, on another origin, which notes what its frame tells it. */
const test = base.extend({
  course: async ({ page }, use) => {
    let html = "";
    const server = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(html),
    ).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(async (frame) => {
      html = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><input>${frame}`;
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return page.frameLocator("iframe");
    });
    server.closeAllConnections();
    server.close();
  },
});

// Blocking them throws in a sandbox.
test.use({ serviceWorkers: "allow" });

test("a page on another origin frames a level's snippet and hears the win, and the player's records are untouched", async ({
  game,
  page,
  course,
}) => {
  await game.open("?room=new&level=gather-1");
  const snippet = await game.copied("Copy code to embed");
  await game.open("?level=gather-1");
  const before = await game.storage();
  const frame = await course(snippet);
  await frame.getByTestId("moves").waitFor();
  const moves = levelSolution("gather-1");
  await page.keyboard.type(moves[0].join(""));
  await expect(frame.getByTestId("moves")).toHaveText("0");
  const peg = (number) => frame.getByRole("button", { name: `Peg ${number}` });
  for (const number of moves[0]) await peg(number).click();
  await frame.getByRole("button", { name: "Undo" }).click();
  await page.keyboard.type(moves[0].join(""));
  await page.keyboard.press("Control+z");
  await page.keyboard.type(moves.flat().join(""));
  await expect(frame.getByText("Perfect")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toMatchObject([{ source: "hanoi", type: "win", moves: moves.length, minimum: moves.length }]);
  await frame.getByRole("button", { name: "Restart" }).click();
  await expect(frame.getByTestId("moves")).toHaveText("0");
  expect(await frame.getByRole("link").evaluate((link) => link.href)).toBe(`${game.url}?level=gather-1`);
  await game.open("?level=gather-1");
  expect(await game.storage()).toEqual(before);
});

test("it plays in a sandbox, where storage is blocked", async ({ game, page, course }) => {
  const frame = await course(
    `<iframe sandbox="allow-scripts" width="400" height="400" src="${game.url}embed/?discs=2&lang=es"></iframe>`,
  );
  for (const number of solution("--discs 2").flat())
    await frame
      .locator(".column")
      .nth(number - 1)
      .click();
  await expect.poll(() => page.evaluate(() => window.heard)).toMatchObject([{ moves: 3, start: "2,1//" }]);
  await expect(frame.locator("html")).toHaveAttribute("lang", "es");
});

test("Set up a position offers its snippet, which fits a phone, and a bad puzzle says what is wrong as text", async ({
  game,
  page,
}) => {
  await game.open("?setup");
  const [, address] = /src="(.*?)"/.exec(await game.copied("Copy code to embed"));
  await page.setViewportSize({ width: 320, height: 440 });
  await game.open(address.replaceAll("&amp;", "&").slice(game.url.length));
  expect([...(await page.evaluate(layoutFaults)), ...(await axeFaults(page, ["light"]))]).toEqual([]);
  await game.open("embed/?from=<b>x</b>");
  await expect(page.getByRole("alert")).toContainText('"<b>x</b>" has 2 pegs');
  await game.open("embed/?daily");
  await expect(page.getByRole("alert")).toContainText('and not "daily"');
  await game.open("embed/?level=row-3");
  await expect(page.getByText("only where an arrow leads")).toBeVisible();
  await page.setViewportSize({ width: 300, height: 250 });
  await game.open("embed/?lang=fr");
  await expect(page.getByRole("link")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link")).toHaveAttribute("href", /&lang=fr$/);
});

test("no other page can be framed, from the server or from a static folder", async ({ game, course }) => {
  for (const [link, allowed] of [
    ["embed/", "*"],
    ["", "'none'"],
    ["es/puzzles/", "'none'"],
    ["no-such", "'none'"],
  ])
    expect((await fetch(game.url + link)).headers.get("content-security-policy")).toContain(
      `frame-ancestors ${allowed}`,
    );
  const host = await hostFolder(inProject("build/page"));
  const frame = await course(`<iframe src="${host.url}?records"></iframe>`);
  await expect(frame.getByText("may be shown inside another page")).toBeVisible();
  host.close();
});
