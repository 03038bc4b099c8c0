export const detour = [
  [1, 2],
  [2, 1],
];

export const gridRows = (host) => host.section("The class").locator("tbody tr");
export const inRoom = (link, game) => link.slice(game.url.length);

/** A teacher's own page keeps the pupils' way in folded away. */
export const asPupil = (teacher) => teacher.page.getByText("Try it as a pupil").click();

/** A host's switch turns only when the server has answered. */
export const hostSwitch = (host, label) => host.section("Host").getByLabel(label);

export async function giveName(player, name) {
  await player.page.getByLabel(player.words("Your name")).fill(name);
  await player.button("Start").click();
}

export async function join(player, link, name) {
  await player.open(link);
  await giveName(player, name);
  await player.moves.waitFor();
  return player;
}
