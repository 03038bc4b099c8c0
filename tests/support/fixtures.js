import { test as base } from "@playwright/test";
import { daily } from "./program.js";
import { Server } from "./server.js";

export { expect } from "@playwright/test";

/** Servers believe that it is noon on this day, so no test meets a real midnight. */
export const today = "2030-06-15";
export const puzzle = daily(today);

export const test = base.extend({
  /** Starts a server, which is stopped when the test ends. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  serve: async ({}, use) => {
    const servers = [];
    await use((options) => {
      servers.push(new Server({ now: `${today}T12:00:00Z`, ...options }));
      return servers.at(-1).start();
    });
    await Promise.all(servers.map((server) => server.remove()));
  },
  server: async ({ serve }, use) => use(await serve()),
});
