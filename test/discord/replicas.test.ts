// Two replicas behind nginx, with the configuration in deploy/, sharing only PostgreSQL.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/lists.ts";
import { freshPostgres, POSTGRES, scratchFolder } from "../support/databases.ts";
import { FakeDiscord, slash, until } from "../support/discord.ts";
import { endpointOn, freePort, post } from "../support/endpoint.ts";

async function startNginx(ports) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const site = readFileSync("deploy/nginx.conf", "utf8").replace(/:808(\d)/g, (_, n) => `:${ports[n]}`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch}\n${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  onTestFinished(() => nginx.kill() && once(nginx, "close"));
  await until(
    () =>
      fetch(`http://127.0.0.1:${ports[0]}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    "nginx",
  );
}

test.skipIf(!POSTGRES)("one replica is killed under load, and the other answers all with the same hero", async () => {
  const shared = { DATABASE_URL: (await freshPostgres()).url, RATE_LIMIT: "off" };
  const discord = await new FakeDiscord().open();
  onTestFinished(() => discord.close());
  const ports = [await freePort(), await freePort(), await freePort()];
  const [doomed] = await Promise.all([1, 2].map((n) => discord.start({ ...shared, ...endpointOn(ports[n]) })));
  await startNginx(ports);
  await post(ports[1], slash("hero set", { role: "wizard" }));

  const answers = [];
  let sent = 0;
  const client = async () => {
    while (sent < 600) {
      if (++sent === 200) doomed.child.kill("SIGKILL");
      const afterKill = sent >= 200;
      const response = await post(ports[0], slash("sacrifice", { difficulty: 9 }));
      const body = await response.text().catch(() => "");
      if (afterKill) answers.push(response.status === 200 && body.includes("for Magicbane"));
    }
  };
  await Promise.all(range(1, 8).map(client));
  expect(await doomed.exited).toBeNull();
  expect(answers).toEqual(new Array(401).fill(true));
});

const NGINX = spawnSync("nginx", ["-v"]).status === 0;

test.skipIf(!NGINX)("a frozen replica does not hold requests", async () => {
  const discord = await new FakeDiscord().open();
  onTestFinished(() => discord.close());
  const ports = [await freePort(), await freePort(), await freePort()];
  const [frozen] = await Promise.all([1, 2].map((n) => discord.start(endpointOn(ports[n]))));
  await startNginx(ports);
  frozen.child.kill("SIGSTOP");
  // Left to its default, nginx would wait a minute, which is all the time that a test has.
  const responses = await Promise.all(range(1, 4).map(() => post(ports[0], { type: 1 })));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});
