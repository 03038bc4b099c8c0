import { readFileSync } from "node:fs";
import { inProject } from "../support/program.js";
import { expect, test } from "./game.js";

const field = (page, name) => page.getByLabel(new RegExp(`^${name}`));

const verdict = (page) => page.getByTestId("verdict");
const sample = (name) => readFileSync(inProject(`tests/data/${name}`), "utf8");

async function check(game, page, name) {
  await field(page, "Paste").fill(sample(name));
  await game.button("Check").click();
}

test("every doubtful answer gets a verdict that is allowed", async ({ game, page }) => {
  await game.open("?check");
  for (const row of sample("doubts/expected.tsv").trim().split("\n").slice(1)) {
    const [name, flags, allowed] = row.split("\t");
    const given = (flag) => new RegExp(`--${flag} (\\S+)`).exec(flags)?.[1] ?? "";
    await field(page, "Start").fill(given("from"));
    if (given("discs")) await field(page, "Discs").selectOption(given("discs"));
    await field(page, "Goal").selectOption(given("to"));
    await check(game, page, `doubts/${name}`);
    const words = await verdict(page).innerText();
    expect(allowed, name).toContain(
      /^(\w+): (legal|the list)/m.exec(words)?.[1].toLowerCase() ?? "unreadable",
    );
  }
});

test("a solution to another size or peg says so first, and can be checked as that", async ({
  game,
  page,
}) => {
  await game.open("?check");
  await expect(page.getByRole("option", { name: "Auto" })).toHaveCount(0);
  await check(game, page, "outputs/wrong-base-case.txt");
  await expect(verdict(page).getByRole("heading")).toHaveText("This solves 2 discs, not 3");
  await game.button("Judge it as that").click();
  await expect(verdict(page)).toContainText("Optimal");
  await expect(field(page, "Discs")).toHaveValue("2");

  await field(page, "Discs").selectOption("3");
  await check(game, page, "outputs/wrong-target-peg.txt");
  await expect(verdict(page).getByRole("heading")).toHaveText("This ends on peg 2, not on peg 3");
  await game.button("Judge it as that").click();
  await expect(field(page, "Goal")).toHaveValue("2");
});

test("Goal offers the names of pegs that have no known order", async ({ game, page }) => {
  await game.open("?check");
  await check(game, page, "outputs/wrong-target-by-foreign-name.txt");
  await expect(verdict(page)).toContainText("Choose its name under Goal");
  await field(page, "Goal").selectOption("Ziel");
  await game.button("Check").click();
  await expect(verdict(page).getByRole("heading")).toHaveText("This ends on peg Hilfsstab, not on peg Ziel");
  await game.upload(sample("solutions/sentences.txt"));
  await expect(verdict(page)).toContainText("Optimal");
  await expect(page.getByRole("option", { name: "Ziel" })).toHaveCount(0);
});

test("a replay link fills in its own puzzle", async ({ game, page }) => {
  await game.open("?check");
  await field(page, "Paste").fill(`${game.url}#replay=${sample("stored/replay-v1.txt")}`);
  await game.button("Check").click();
  await expect(verdict(page)).toContainText("Optimal");
  await expect(field(page, "Discs")).toHaveValue("4");
});

test("on a phone the verdicts come into view, and say what else a file solves", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?check");
  const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("1 2\n1 3\n2 3") });
  await page.locator("input[type=file]").setInputFiles(["a.txt", "b.txt"].map(file));
  await expect(page.getByText("0 of 2 files pass")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("This solves 2 discs, not 3.").first()).toBeInViewport();
});
