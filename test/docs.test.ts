import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../commands/index.ts";
import { commandPages, coverage } from "../scripts/reference.ts";

test("the command reference is current", async () => {
  for (const [file, text] of await commandPages()) await expect(text).toMatchFileSnapshot(`../docs/${file}`);
});

test("the coverage table is current", async () => {
  await expect(coverage()).toMatchFileSnapshot("../docs/coverage.md");
});

test("every setting is in .env.example", () => {
  const source = ["app/config", "irc/settings", "twitch/settings"].map((file) =>
    readFileSync(`src/${file}.ts`, "utf8"),
  );
  const names = source.join().match(/(?<="|env\.)(?!TWURPLE)[A-Z]+_[A-Z_]+(?="|\))|HOST|PORT(?=")/g);
  const example = readFileSync(".env.example", "utf8");
  expect(names).toContain("DISCORD_TOKEN");
  expect(names.filter((name) => !example.includes(`${name}=`))).toEqual([]);
});

test("the README groups every command as /help does", () => {
  const rows = readFileSync("README.md", "utf8").split("\n");
  const isListed = ({ name, group }) =>
    rows.some((row) => row.includes(`[${group}]`) && row.includes(`\`/${name.split(" ")[0]}\``));
  expect(COMMANDS.filter((command) => !isListed(command)).map(({ name }) => name)).toEqual([]);
});

test("every link between pages leads somewhere", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs", { recursive: true })
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      file: path ? join(dirname(page), path) : page,
      heading: anchor && new RegExp(`^#+ ${anchor.replaceAll("-", ".")}$`, "im"),
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(
    links.filter(({ file, heading }) => !existsSync(file) || heading?.test(readFileSync(file, "utf8")) === false),
  ).toEqual([]);
});
