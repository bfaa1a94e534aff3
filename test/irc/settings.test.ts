import { expect, test } from "vitest";
import { readConfig } from "../../src/app/config.ts";
import { readSettings } from "../../src/irc/settings.ts";

// Reading settings connects to nothing.
const settingsOf = (env) => readSettings(readConfig({ IRC_URL: "ircs://irc.test", ...env }).read);

test("the address gives the port, TLS and the network's name", () => {
  expect(settingsOf({ IRC_URL: "IRCS://Irc.Test/" })).toMatchObject({ port: 6697, tls: true, network: "irc.test" });
  expect(settingsOf({ IRC_URL: "irc://[::1]" })).toMatchObject({ host: "::1", port: 6667, tls: false });
  expect(settingsOf({ IRC_URL: "irc://eu.irc.test:7000", IRC_NETWORK: "IRC.test" })).toMatchObject({
    port: 7000,
    network: "irc.test",
  });
});

test("lists take commas, and a channel needs no #", () => {
  expect(settingsOf({ IRC_CHANNELS: "a, #a,##b,&c,", IRC_IGNORE: "x, y" })).toMatchObject({
    channels: ["#a", "##b", "&c"],
    ignored: ["x", "y"],
    managers: [],
  });
});

test("a server password is all that stands before the last @, as it is written", () => {
  expect(settingsOf({ IRC_URL: "ircs://Me@laptop/libera:Se#same%41@Irc.Test:7000" })).toMatchObject({
    serverPassword: "Me@laptop/libera:Se#same%41",
    host: "irc.test",
    network: "irc.test",
    port: 7000,
  });
});

test.each(["localhost", "127.0.0.1", "[::1]"])("a password may go unencrypted to %s", (host) => {
  const { login } = settingsOf({ IRC_URL: `irc://${host}`, IRC_PASSWORD: "sesame" });
  expect(login).toEqual({ account: "Pythia", password: "sesame" });
});

test.each([
  ["IRC_URL", { IRC_URL: "https://irc.test" }],
  ["IRC_URL", { IRC_URL: "ircs://sesame\r\nQUIT@irc.test" }],
  ["IRC_URL", { IRC_URL: "irc://me:sesame@irc.test" }],
  ["IRC_URL", { IRC_URL: "ircs://irc.test/#nethack" }],
  ["IRC_URL", { IRC_URL: "ircs://irc.test:70000" }],
  ["IRC_PASSWORD", { IRC_URL: "irc://irc.test", IRC_PASSWORD: "sesame" }],
  ["IRC_PASSWORD", { IRC_URL: "irc://127.0.0.1.irc.test", IRC_PASSWORD: "sesame" }],
  ["IRC_ACCOUNT", { IRC_ACCOUNT: "me" }],
  ["IRC_NICK", { IRC_NICK: "9 lives" }],
  ["IRC_OWNER", { IRC_OWNER: "a\r\nQUIT" }],
  ["IRC_CHANNELS", { IRC_CHANNELS: "#a sesame seed" }],
  ["IRC_CHANNELS", { IRC_CHANNELS: "#a #b" }],
  ["IRC_MANAGERS", { IRC_MANAGERS: "*" }],
  ["IRC_PACE_MS", { IRC_PACE_MS: "fast" }],
])("a bad %s is named, and not repeated", (name, env) => {
  expect(() => settingsOf(env)).toThrow(new RegExp(`^${name} (?!.*sesame)`));
});
