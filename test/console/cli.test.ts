import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { complete } from "../../src/console/complete.ts";

let cwd = "";
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "pythia-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));

function pythia(args, input = "", env = {}) {
  const settings = { DISCORD_API_URL: "http://127.0.0.1:9", ...env };
  return spawnSync(process.execPath, [resolve("dist/main.js"), ...args], {
    cwd,
    input,
    env: settings,
    encoding: "utf8",
  });
}

test("one answer exits 0 and leaves no file; a refusal exits 1", () => {
  expect(pythia(["sacrifice", "difficulty:12"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 in 6"),
  });
  expect(pythia(["/sacrifice", "difficulty:99"]).status).toBe(1);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(["utf8", "utf16le"])("--json answers each line of %s input, past a refusal", (encoding) => {
  const { stdout, status } = pythia(["--json"], Buffer.from("\ufeff/nope\r\n\r\n/roll dice:2d6−1", encoding));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).ok),
  ).toEqual([false, true]);
  expect(status).toBe(0);
});

test("with no token it is the console, whose buttons are numbers", () => {
  const { stdout } = pythia([], "/sacrifice difficulty:12\n1\n");
  expect(stdout).toMatch(/^No DISCORD_TOKEN.*\[1\] Roll it.*Seed \w+\n\[1\] Roll again/s);
});

test(".env is read, and a bad value stops the start with its name", () => {
  writeFileSync(join(cwd, ".env"), "DEFAULT_GAME=3.6\nDISCORD_TOKEN=\n");
  expect(JSON.parse(pythia(["--json", "/sacrifice", "difficulty:1"]).stdout).game).toBe("3.6.7");
  expect(pythia(["serve"], "", { DISCORD_TOKEN: "hunter2" })).toMatchObject({
    status: 1,
    stderr: "DISCORD_TOKEN must be a bot token: three parts with dots between them.\n",
  });
});

test.each(["utf8", "utf16le"])(".env may be %s with a byte-order mark and CRLF", (encoding) => {
  writeFileSync(join(cwd, ".env"), "\ufeffDEFAULT_GAME = '3.4.3' # old\r\nLOG_LEVEL=Info\r\n", encoding);
  expect(JSON.parse(pythia(["--json", "/sacrifice", "difficulty:1"]).stdout).game).toBe("3.4.3");
});

test("a # in a value of .env is kept, unless a space comes before it", () => {
  writeFileSync(
    join(cwd, ".env"),
    "## notes\nDATABASE_URL=file:a#b.db # heroes\nDEFAULT_GAME='3.6'#old\nPORT= # none\n",
  );
  expect(pythia(["/hero", "set", "level:3"]).status).toBe(0);
  expect(readdirSync(cwd)).toContain("a#b.db");
});

test.each([
  ["18.19.0", 1],
  ["20.18.3", 1],
  ["20.19.0", 0],
  ["22.0.0", 0],
])("on Node %s it exits %i", (version, status) => {
  const lacking = version < "20" ? "delete Array.prototype.with; delete Array.prototype.toSorted;" : "";
  const script = `Object.defineProperty(process.versions, "node", { value: "${version}" }); ${lacking}`;
  writeFileSync(join(cwd, "old.cjs"), script);
  expect(pythia(["/roll", "d6"], "", { NODE_OPTIONS: "--require ./old.cjs" })).toMatchObject({
    status,
    stderr: status ? `Pythia needs Node 20.19 or newer, but ${process.execPath} is ${version}.\n` : "",
  });
});

test.each([
  ["/sac", ["/sacrifice "]],
  ["/sacrifice diff", ["difficulty:"]],
  ["/sacrifice alignment:ch", ["chaotic"]],
  ["/sacrifice monster:hill o", ["hill orc"]],
  ["/sacrifice monster:newt lu", ["luck:", "luckstone:"]],
])("Tab after %s offers %s", async (line, candidates) => {
  expect((await complete(line, new Pythia()))[0]).toEqual(candidates);
});
