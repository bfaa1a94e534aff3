import { readdirSync, readFileSync } from "node:fs";

// Relative to the project's root, where both the tests and the benchmark run.
const FOLDER = "test/fixtures";

export const fixtureFiles = (kind) => readdirSync(`${FOLDER}/${kind}`).sort();

export const readFixture = (kind, file) =>
  readFileSync(`${FOLDER}/${kind}/${file}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Every recorded command line of the files whose names begin with the prefix. */
export const recordedLines = (prefix = "") =>
  fixtureFiles("recordings")
    .filter((file) => file.startsWith(prefix))
    .flatMap((file) => readFixture("recordings", file).map(({ command }) => command));
