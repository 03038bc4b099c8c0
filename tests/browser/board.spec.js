import { levelSolution } from "../support/program.js";
import { expect, test } from "./game.js";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const screens = [
  [320, 568],
  [390, 844],
  [844, 390],
  [640, 360],
  [1440, 900],
];

const middle = ({ x, width }) => x + width / 2;
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** Each disc's shape and number as drawn, from the smallest. */
async function discsOf(page, selector, shape) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  const discs = await page.locator(selector).evaluateAll(
    (all, part) =>
      all.map((disc) => {
        const { x, y, width, height } = disc.querySelector(part).getBBox();
        const { e, f } = disc.querySelector(part).getScreenCTM();
        return {
          ...new DOMRect(x + e, y + f, width, height).toJSON(),
          number: Number(disc.textContent),
          fontSize: Number(disc.querySelector("text").getAttribute("font-size")),
          digits: disc.querySelector("text").getBoundingClientRect().toJSON(),
        };
      }),
    shape,
  );
  return discs.sort((a, b) => a.number - b.number);
}

const realDiscs = (page) => discsOf(page, ".disc", ".solid");
const pictureDiscs = (page) => discsOf(page, ".picture g g", ".solid");

for (const [width, height] of screens) {
  test(`at ${width} by ${height} the pegs stand in one line, each in a column as tall as the board`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [link, count] of [
      ["?discs=3", 3],
      ["?discs=8&pegs=4&rules=ring", 4],
    ]) {
      await game.open(link);
      await expect(page.locator(".plate")).toHaveCount(count);
      const [[board], plates] = [await boxesOf(page, ".board"), await boxesOf(page, ".plate")];
      for (const [peg, column] of (await boxesOf(page, ".column")).entries()) {
        expect(plates[peg].y).toBeCloseTo(plates[0].y);
        expect(middle(plates[peg])).toBeGreaterThan(column.left);
        expect(middle(plates[peg])).toBeLessThan(column.right);
        expect([column.top, column.bottom]).toEqual([board.top, board.bottom]);
      }
    }
  });

  test(`at ${width} by ${height} a picture lines up with the pegs and can be read, in play and in review`, async ({
    game,
    page,
  }) => {
    const expectReadable = async (pegOfDisc) => {
      const [drawn, real] = [await pictureDiscs(page), await realDiscs(page)];
      const [[label], plates] = [await boxesOf(page, ".legend"), await boxesOf(page, ".plate")];
      expect(drawn).toHaveLength(pegOfDisc.length);
      for (const [at, disc] of drawn.entries()) {
        expect(middle(disc)).toBeCloseTo(middle(plates[pegOfDisc[at] - 1]), 0);
        expect(disc.width).toBeCloseTo(real[at].width, 0);
        expect(Math.min(disc.fontSize, real[at].fontSize)).toBeGreaterThanOrEqual(10);
        expect(overlap(disc, label)).toBe(false);
      }
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    };
    await page.setViewportSize({ width, height });
    for (const [level, pegOfDisc] of [
      ["picture-20", [3, 1, 1, 1, 2]],
      ["mosaic-20", [2, 3, 1, 4, 4, 4, 1]],
      ["ring-19", [1, 1, 1, 4, 4]],
    ]) {
      await game.open(`?level=${level}`);
      await expectReadable(pegOfDisc);
      await game.type(levelSolution(level));
      await game.link("Review").click();
      await page.getByTestId("grade").waitFor();
      await expectReadable(pegOfDisc);
      await expect(page.locator(".stepper")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("ten discs on four pegs are told apart at 320 px by width, colour and number", async ({
  game,
  page,
}) => {
  await game.open("?discs=10&pegs=4");
  const discs = await realDiscs(page);
  expect(discs.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  for (const [at, disc] of discs.slice(1).entries()) {
    expect(disc.width - discs[at].width).toBeGreaterThan(4.9);
    expect(disc.digits.y - discs[at].digits.y).toBeGreaterThan(14);
    expect(disc.fontSize).toBeGreaterThanOrEqual(11);
  }
  const colours = await page
    .locator(".disc path.solid")
    .evaluateAll((all) => all.map((disc) => getComputedStyle(disc).fill));
  expect(new Set(colours).size).toBe(10);
});

test("a refusal leaves the goal's label and its picture in view", async ({ game, page }) => {
  await game.open("?level=picture-20");
  await game.type("12");
  await expect(page.locator(".objection")).toBeVisible();
  const [[refusal], parts] = [await boxesOf(page, ".objection"), await boxesOf(page, ".legend, .picture")];
  expect(parts.map((part) => overlap(part, refusal))).toEqual([false, false]);
});

test("nothing is drawn over a real disc, and a tall picture shows on a short board", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open("?from=10,9,8,7,6,5,4,3,2,1///&to=/1//10,9,8,7,6,5,4,3,2");
  await game.button("Hint").click();
  await expect(page.locator(".picture")).toBeInViewport({ ratio: 1 });
  const others = await boxesOf(page, ".picture, .legend, .sketch");
  for (const disc of await boxesOf(page, ".disc path.solid"))
    expect(others.filter((other) => overlap(other, disc))).toEqual([]);
});
