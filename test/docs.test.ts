import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandReference, coverage } from "../scripts/reference.ts";

test("the command reference is current", async () => {
  await expect(await commandReference()).toMatchFileSnapshot("../docs/commands.md");
});

test("the coverage table is current", async () => {
  await expect(coverage()).toMatchFileSnapshot("../docs/coverage.md");
});

test("every setting is in .env.example", () => {
  const names = readFileSync("src/app/config.ts", "utf8").match(/(?<=read\(\s*"|env\.)[A-Z_]+/g);
  const example = readFileSync(".env.example", "utf8");
  expect(names).toContain("DISCORD_TOKEN");
  expect(names.filter((name) => !example.includes(`${name}=`))).toEqual([]);
});
