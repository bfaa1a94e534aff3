import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A layer may import only from itself and from those before it. */
const LAYERS = [
  /^src\/(root|refusal|words|lists|encoding|deadline)\.ts/,
  ...[
    "odds",
    "store",
    "tables",
    "names",
    "games",
    "knowledge",
    "hero",
    "mechanics",
    "ask",
    "reply",
    "chart",
    "command",
  ].map((folder) => new RegExp(`^src/${folder}/`)),
  /^commands\//,
  /^src\/app\//,
  /^src\/console\//,
  ...["service", "chat", "line", "irc", "twitch", "discord"].map((folder) => new RegExp(`^src/${folder}/`)),
  /^src\/(cli|index|serve|rehearsal|bundle)\.ts/,
  /^src\/launch\//,
];
const OWNERS = {
  "discord.js": "src/discord/",
  seedrandom: "src/odds/",
  "irc-framework": "src/irc/",
  "@twurple/api": "src/twitch/",
};

const files = ["src", "commands"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => posix.join(folder, name.replaceAll("\\", "/"))),
);
const imports = files.flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\} from |^import \S+ (?:\S+ )*from |import\()"([^"]+)"/gm)].map(
    ([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
    }),
  ),
);
const layerOf = (file) => LAYERS.findIndex((layer) => layer.test(file));

test("every file belongs to a layer", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test("imports run one way", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

test("a library with an owner is imported nowhere else", () => {
  expect(imports.filter(({ file, target }) => OWNERS[target] && !file.startsWith(OWNERS[target]))).toEqual([]);
});

test("no file's code depends on itself", () => {
  const runs = ({ file, target }) =>
    new RegExp(`^import (?!type )[^;]*${posix.basename(target)}";`, "m").test(readFileSync(file, "utf8"));
  let left = imports.filter((each) => files.includes(each.target) && runs(each));
  for (let before = Number.POSITIVE_INFINITY; left.length < before; ) {
    before = left.length;
    const [importers, imported] = [new Set(left.map(({ file }) => file)), new Set(left.map(({ target }) => target))];
    left = left.filter(({ file, target }) => importers.has(target) && imported.has(file));
  }
  expect(left).toEqual([]);
});

test("no front end loads another", () => {
  const frontEndOf = (file) => /^src\/(line|irc|twitch|discord)\//.exec(file)?.[1];
  const crossing = ({ file, target }) =>
    frontEndOf(file) && frontEndOf(target) && frontEndOf(file) !== frontEndOf(target);
  expect(imports.filter(crossing)).toEqual([]);
});
