import { expect, test } from "vitest";
import { Browser } from "./world.js";

const id = "0123456789abcdef";

/** One room, whose `host` is the key that the server knows. */
class RoomServer {
  host;

  fetch = async (path, { headers, body }) => {
    const { host = headers.Authorization?.replace("Bearer ", ""), kind, puzzles } = JSON.parse(body ?? "{}");
    if (path.endsWith("/rooms")) this.host = host;
    if (host !== this.host)
      return new Response('{"error":{"code":"not_host","message":""}}', { status: 403 });
    const room = { id, kind, title: "", minimum: 7, open: true, begun: 0, total: 0, entries: [] };
    const reply = puzzles ? { ...room, ...puzzles[0] } : { code: "12345678", puzzles: [], players: [] };
    return new Response(JSON.stringify(reply));
  };
}

async function makeRoom(kind) {
  const server = new RoomServer();
  const tab = await new Browser(server.fetch).open("?discs=3");
  expect(tab.browser.timesAskedToPersist).toBe(0);
  await tab.app.rooms.make({ kind, title: "" }, [tab.shown.record]);
  return { server, tab, rooms: tab.app.rooms };
}

test.each(["race", "exercise"])(
  "the browser is asked to keep its storage when a %s is made",
  async (kind) => {
    const { tab } = await makeRoom(kind);
    expect(tab.browser.timesAskedToPersist).toBe(1);
  },
);

test("a key that the server has replaced is dropped and told of, until the new link is opened", async () => {
  const { server, tab, rooms } = await makeRoom("exercise");
  const old = server.host;
  server.host = "1".repeat(32);
  await rooms.code(id, old);
  expect([rooms.get(id).host, tab.notices]).toEqual([undefined, [expect.stringContaining("new host link")]]);

  await rooms.becomeHost({ ...rooms.get(id), id }, server.host);
  // As a request that was still under way would.
  await rooms.code(id, old);
  expect([rooms.get(id).host, tab.notices]).toEqual([server.host, []]);
  expect(tab.browser.timesAskedToPersist).toBe(2);
});
