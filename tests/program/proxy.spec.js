/** The shipped unit's flags, with the nginx site of docs/hosting.md. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures.js";
import { hanoi, inProject } from "../support/program.js";

const unit = readFileSync(inProject("packaging/hanoi.service"), "utf8");
const site = readFileSync(inProject("docs/hosting.md"), "utf8").match(/```nginx\n(.*?)```/s)[1];

/** Less the port and the data folder, which each test has its own of. */
const unitFlags = (own = unit.match(/^Environment="HANOI_FLAGS=(.*)"$/m)[1]) =>
  unit
    .match(/^ExecStart=hanoi serve (.*)$/m)[1]
    .replace("$HANOI_FLAGS", own)
    .replace(/--(port|data) \S+/g, "")
    .split(" ")
    .filter(Boolean);

async function get(url, options) {
  const request = (url.startsWith("https") ? https : http).get(url, { agent: false, ...options });
  const [response] = await once(request, "response");
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

const test = base.extend({
  /** Asks through nginx, from a loopback address of the visitor's own. */
  visit: async ({ serve }, use, { outputDir }) => {
    const server = await serve({ flags: unitFlags() });
    const port = await freePort();
    mkdirSync(outputDir, { recursive: true });
    const signing =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=games.example.org -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", signing.split(" "), { cwd: outputDir, stdio: "ignore" });
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    const here = site
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/ssl/games", outputDir)
      .replace("127.0.0.1:8080", `127.0.0.1:${server.port}`);
    writeFileSync(
      join(outputDir, "nginx.conf"),
      `daemon off; master_process off; pid pid; events {} http { access_log off; ${spools.join(" ")} ${here} }`,
    );
    const nginx = spawn("nginx", ["-p", outputDir, "-c", "nginx.conf", "-e", "stderr"], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: ["ignore", "ignore", "inherit"],
    });
    const exited = once(nginx, "close");
    const visit = (localAddress, path, headers) =>
      get(`https://127.0.0.1:${port}/hanoi/${path}`, {
        localAddress,
        headers,
        servername: "games.example.org",
        ca: readFileSync(join(outputDir, "fullchain.pem")),
      });
    try {
      await expect(() => visit("127.0.0.1", "api/v1/health")).toPass({ timeout: 10_000 });
      await use(visit);
    } finally {
      nginx.kill();
      await exited;
    }
  },
});

/** Tries 100 different wrong codes, each under another claimed address. Says whether any was refused for the limit. */
async function isLimited(ask) {
  const replies = await Promise.all(
    Array.from({ length: 100 }, (_, at) =>
      ask(`api/v1/code?code=${at}`, { "X-Forwarded-For": `192.0.2.${at}`, "X-Real-IP": `192.0.2.${at}` }),
    ),
  );
  return replies.some(({ status }) => status === 429);
}

test("behind nginx each visitor has their own limits, and cannot choose their address", async ({ visit }) => {
  expect(await isLimited((path, headers) => visit("127.0.0.2", path, headers))).toBe(true);
  for (let code = 0; code < 50; code++) {
    const { status } = await visit("127.0.0.3", `api/v1/code?code=${code}`, {
      "X-Forwarded-For": "127.0.0.2",
    });
    expect(status).toBe(404);
  }
});

test("behind nginx the sitemap and robots.txt name the public address, whatever a visitor sends", async ({
  visit,
}) => {
  const claims = { Host: "other.test", "X-Forwarded-Proto": "http", "X-Forwarded-Prefix": "/other" };
  for (const headers of [{ Host: "games.example.org" }, claims]) {
    const listed = (await visit("127.0.0.2", "sitemap.xml", headers)).text.match(/(?<=<loc>)[^<]*/g);
    expect(listed).toContain("https://games.example.org/hanoi/learn/recursion/");
    expect(listed.filter((url) => !url.startsWith("https://games.example.org/hanoi/"))).toEqual([]);
    expect((await visit("127.0.0.2", "robots.txt", headers)).text).toContain(
      "Sitemap: https://games.example.org/hanoi/sitemap.xml",
    );
  }
});

test("with the unit opened to the network, only a proxy that is named can give an address", async ({
  serve,
}) => {
  const own = Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === "IPv4" && !internal)?.address;
  test.skip(!own, "this machine has no address but the loopback");
  const isLimitedWith = async (flags) => {
    const { port } = await serve({ flags: unitFlags(flags) });
    return isLimited((path, headers) =>
      get(`http://127.0.0.1:${port}/${path}`, { localAddress: own, headers }),
    );
  };
  expect(await isLimitedWith("--host 0.0.0.0")).toBe(true);
  expect(await isLimitedWith("--host 0.0.0.0 --trust-proxy")).toBe(true);
  expect(await isLimitedWith(`--host 0.0.0.0 --trust-proxy-at ${own}`)).toBe(false);
});

test("the unit's trust can be turned off, and a bad proxy address is refused", async ({ serve }) => {
  const { url, data } = await serve({ flags: unitFlags("--trust-proxy=false") });
  expect(await isLimited((path, headers) => get(url + path, { headers }))).toBe(true);
  expect(hanoi(`serve --port 0 --data ${data} --trust-proxy-at nginx`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--trust-proxy-at: .*nginx.* is not an address/),
  });
});
