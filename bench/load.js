import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { puzzle, serverWith } from "./full-board.js";
import { median, report } from "./report.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** With a worker for each core and a buffered log, as the game's server has a log too. */
async function startNginx(folder, port) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; worker_processes auto; pid ${folder}/nginx.pid; error_log stderr;
     events { worker_connections 1024; }
     http {
       access_log ${folder}/nginx.log combined buffer=64k; keepalive_requests 100000000; open_file_cache max=10;
       ${temporary.join(" ")}
       server { listen 127.0.0.1:${port}; root ${folder}; }
     }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], {
    stdio: "inherit",
  });
  await sleep(1000);
  return nginx;
}

function readRate(url) {
  const output = execFileSync("wrk", ["--threads", "1", "--connections", "256", "--duration", "5s", url], {
    encoding: "utf8",
  });
  if (/Non-2xx|Socket errors/.test(output)) throw new Error(output);
  return Number(/Requests\/sec:\s+(\S+)/.exec(output)[1]);
}

const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
chmodSync(folder, 0o755);
const server = await serverWith(100_000, openSync(join(folder, "hanoi.log"), "w"));
const port = await freePort();
const nginx = await startNginx(folder, port);
try {
  const board = `${server.url}api/v1/leaderboard/${puzzle.date}`;
  writeFileSync(join(folder, "board.json"), await (await fetch(board)).text());
  const pairs = [1, 2, 3].map(() => [readRate(board), readRate(`http://127.0.0.1:${port}/board.json`)]);
  const [ours, theirs] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))));
  report(
    "leaderboard reads over nginx, 256 connections",
    ours / theirs,
    { atLeast: 0.5 },
    `${ours}/s against ${theirs}/s`,
  );

  const peakKibibytes = Number(
    /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1],
  );
  report("peak memory", (peakKibibytes * 1024) / 1e6, { atMost: 100, unit: " MB" });
  console.log(`       database: ${Math.round(statSync(server.database).size / 100_000)} bytes a result`);
} finally {
  nginx.kill();
  await Promise.all([once(nginx, "exit"), server.remove()]);
  rmSync(folder, { recursive: true });
}
