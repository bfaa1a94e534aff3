// The built bot, against ngIRCd and over TLS.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launch } from "../support/bot.ts";
import { logged } from "../support/discord.ts";
import { freePort } from "../support/endpoint.ts";
import { from, Peer, ScriptedServer, until } from "./support.ts";

const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const folder = mkdtempSync(join(tmpdir(), "pythia-irc-"));
// Started by root, ngIRCd becomes another user.
chmodSync(folder, 0o755);
afterAll(() => rmSync(folder, { recursive: true }));

function lacks(program) {
  const { error } = spawnSync(program, ["--version"], { env });
  if (error) process.stdout.write(`${program} is not installed, so the IRC tests that need it are skipped.\n`);
  return Boolean(error);
}

function run(settings) {
  const bot = launch({ IRC_CHANNELS: "nethack", IRC_PACE_MS: "0", ...settings });
  onTestFinished(() => void bot.child.kill("SIGKILL"));
  return bot;
}

function startNgircd(port, more = []) {
  const file = join(folder, "ngircd.conf");
  const lines = [
    ...["[Global]", "Name = irc.test", "Info = test", "Listen = 127.0.0.1", `Ports = ${port}`, "MotdPhrase = test"],
    ...["[Limits]", "MaxConnectionsIP = 0", "MaxPenaltyTime = 0", "[Options]", "DNS = no", "Ident = no", "PAM = no"],
  ];
  writeFileSync(file, `${[...lines, ...more].join("\n")}\n`);
  const server = spawn("ngircd", ["--nodaemon", "--config", file], { env, stdio: "ignore" });
  onTestFinished(() => void server.kill("SIGKILL"));
  return server;
}

async function enter(port, nick) {
  const socket = await until(() => {
    const attempt = connect(port, "127.0.0.1");
    return once(attempt, "connect").then(
      () => attempt,
      () => undefined,
    );
  });
  const peer = new Peer(socket);
  peer.send(`NICK ${nick}`, "USER user 0 * :user", "JOIN #nethack");
  await peer.next(/ 366 /);
  return peer;
}

test.skipIf(lacks("ngircd"))("on ngIRCd it regains its nick, answers, outlives a restart and quits", async () => {
  const port = await freePort();
  const server = startNgircd(port);
  const [player, squatter] = await Promise.all([enter(port, "player"), enter(port, "Pythia")]);
  const bot = run({ IRC_URL: `irc://127.0.0.1:${port}` });
  await player.next(/^:Pythia_!\S+ JOIN/);
  squatter.send("QUIT");
  await player.next(/^:Pythia_!\S+ NICK :Pythia$/);

  const ask = (target, text) => {
    player.send(`PRIVMSG ${target} :${text}`);
    return player.next(/^:Pythia!\S+ PRIVMSG/);
  };
  expect(await ask("#nethack", "Pythia: sacrifice difficulty:12")).toMatch(/#nethack :player: .*1 in 6/);
  expect(await ask("#nethack", "Pythia: hero set luck:3")).toMatch(/PRIVMSG player :.*services account/);
  expect(await ask("Pythia", `monster name:\x01ACTION\x01 ${"é".repeat(200)}`)).toMatch(/^\P{Cc}+$/u);

  server.kill("SIGKILL");
  await until(() => logged(bot, "IRC is not connected").length);
  startNgircd(port);
  const witness = await enter(port, "witness");
  await witness.next(/^:Pythia!\S+ JOIN| 353 .*Pythia/);
  bot.child.kill("SIGTERM");
  expect(await witness.next(/^:Pythia!\S+ QUIT/)).toContain("Stopping");
  expect(await bot.exited).toBe(0);
  expect(bot.output).not.toContain("sacrifice");
});

test.skipIf(lacks("ngircd"))("on ngIRCd it gives a server password and channel keys, and logs neither", async () => {
  const port = await freePort();
  const locked = (name) => ["[Channel]", `Name = ${name}`, "Modes = +k Barley"];
  startNgircd(port, ["[Global]", "Password = Sesame", ...locked("#vault"), ...locked("#crypt")]);
  const bot = run({ IRC_URL: `irc://Sesame@127.0.0.1:${port}`, IRC_CHANNELS: "vault Barley, #crypt Wheat, nethack" });
  await until(() => logged(bot, "joined an IRC channel").length === 2);
  expect(logged(bot, "joined an IRC channel").map(({ channel }) => channel)).toEqual(["#vault", "#nethack"]);
  expect(logged(bot, "cannot join")).toMatchObject([{ channel: "#crypt", code: "475" }]);
  const mistaken = run({ IRC_URL: `irc://Wheat@127.0.0.1:${port}` });
  expect((await until(() => logged(mistaken, "IRC is not connected")[0])).cause).toMatch(/password/i);
  expect(bot.output + mistaken.output).not.toMatch(/sesame|barley|wheat/i);
});

test.skipIf(lacks("openssl"))("over TLS it logs in only to a server whose certificate it can check", async () => {
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=irc.test";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...making.split(" "), ...names], { env, stdio: "ignore" });
  const tls = { key: readFileSync(key), cert: readFileSync(cert) };
  const server = await ScriptedServer.start({ login: "oracle\0oracle\0sesame" }, tls);
  const login = { IRC_URL: server.url, IRC_ACCOUNT: "oracle", IRC_PASSWORD: "sesame" };
  const trusting = { ...login, NODE_EXTRA_CA_CERTS: cert };

  const doubters = [run(login), run({ ...trusting, IRC_URL: server.url.replace("127.0.0.1", "localhost") })];
  const troubles = await Promise.all(doubters.map((bot) => until(() => logged(bot, "IRC is not connected")[0])));
  expect(troubles.map(({ cause }) => /self.signed|does not match/.exec(cause)?.[0])).toEqual([
    "self-signed",
    "does not match",
  ]);
  for (const { child } of doubters) child.kill("SIGKILL");
  expect(server.peers.flatMap(({ lines }) => lines)).toEqual([]);

  const [bot, mistaken] = [run(trusting), run({ ...trusting, IRC_PASSWORD: "barley" })];
  const peer = await until(() => server.peers.find((each) => each.lines.includes("JOIN #nethack")));
  peer.send(from("a", "Pythia: excalibur"));
  expect(await peer.next(/^PRIVMSG/)).toContain("5.0.0");
  expect(await mistaken.exited).toBe(78);
  expect(mistaken.output).toContain("Check IRC_PASSWORD");
  expect(bot.output + mistaken.output).not.toMatch(/sesame|barley/);
});
