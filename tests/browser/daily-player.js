import { expect, puzzle } from "./game.js";

/** Slower than the 10 moves a second that the server refuses. */
export const humanPaceMs = 105;
export const names = (game) => game.page.locator(".ranks bdi");

export async function setName(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  await game.button("Save").click();
}

export async function play(game, name, moves = puzzle.moves) {
  await game.open("?daily");
  await setName(game, name);
  await game.type(moves, humanPaceMs);
}

export async function playAndRank(game, name) {
  await play(game, name);
  await expect(game.result).toContainText(/Ranked \d+\w\w of/);
}

/** By the menu, and so without loading the page again. */
export async function openRecords(game) {
  await game.button("Menu").click();
  await game.link("Records").click();
}
