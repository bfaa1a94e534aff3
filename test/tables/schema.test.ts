import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { GAMES } from "../../src/games/games.ts";
import { readRows } from "../../src/tables/tables.ts";

const word = z.string().min(1);
const words = z.array(word).min(1);
const int = z.int();
const dice = z.string().regex(/^\d+(d\d+)?([+-]\d+(d\d+)?)*$/);
const bySize = (value) => z.strictObject({ small: value, large: value }).partial();
const row = (required, optional = {}) => z.strictObject({ ...required, ...z.object(optional).partial().shape });
const each = (schema, names) => Object.fromEntries(names.split(" ").map((name) => [name, schema]));

const attack = row(each(word, "how effect"), { dice, ...each(int, "minLevel minInsight") });
const SCHEMAS = {
  monsters: row(
    {
      ...each(word, "name color"),
      ...each(int, "level speed ac mr alignment weight nutrition frequency"),
      ...each(z.boolean(), "corpse genocidable"),
      symbol: z.string().length(1),
      size: z.enum(["tiny", "small", "medium", "large", "huge", "gigantic"]),
      attacks: z.array(attack),
      generates: z.array(word),
      traits: z.array(word),
    },
    {
      ...each(word, "form corpseAs corpseForm"),
      ...each(words, "aliases resists conveys group"),
      ...each(int, "difficulty experience enchantmentToHit hitsAsEnchantment"),
    },
  ),
  items: row(
    {
      ...each(word, "name class"),
      ...each(z.boolean(), "shuffled magical"),
      ...each(int, "price weight frequency"),
      probability: z.number(),
    },
    {
      ...each(word, "appearance shuffleGroup material slot school skill kind"),
      ...each(int, "ac magicCancellation damageReduction nutrition spellLevel hands toHit"),
      ...each(bySize(dice), "damage damageBothBlades"),
      damageRange: bySize(z.tuple([int, int])),
    },
  ),
  artifacts: row(
    { ...each(word, "name base alignment"), cost: int, ...each(z.boolean(), "gift quest") },
    {
      ...each(word, "role race attack invoke"),
      ...each(dice, "toHitBonus damageBonus"),
      ...each(z.number(), "giftValue damageMultiplier"),
      ...each(words, "baneOf wielded carried traits"),
    },
  ),
  appearances: row({ group: word, appearances: words }),
  roles: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("role"),
      ...each(word, "name questArtifact"),
      races: z.record(word, words),
      alignments: words,
      maxSkills: z.record(word, word),
    }),
    z.object({ kind: z.literal("race"), ...each(word, "name adjective"), alignments: words, maxIntelligence: int }),
  ]),
};
const gift = row(
  { ...each(word, "name alignment"), neverGivenTo: z.array(word) },
  { role: word, giftValue: int, sameSkillAs: z.array(word), maxSkill: z.record(word, word) },
);

const measured = GAMES.filter(({ hasOwnTables }) => hasOwnTables);

describe.each(measured)("$id", ({ id, tables, support }) => {
  test.each(Object.entries(SCHEMAS))("%s fit their schema", (file, schema) => {
    expect(
      z
        .array(schema)
        .min(1)
        .safeParse(readRows(`games/${id}/${file}.jsonl`))
        .error?.issues.slice(0, 3),
    ).toBeUndefined();
  });

  test("rows name only rows that exist", () => {
    expect(tables.monsters().filter((monster) => monster.corpse && !tables.corpseOf(monster))).toEqual([]);
    for (const { base } of tables.artifacts()) expect(tables.item(base).name).toBe(base);
    for (const role of Object.keys(tables.ranks())) expect(tables.roles().map(({ name }) => name)).toContain(role);
    for (const name of tables.about().invisible ?? []) expect(tables.monster(name).name).toBe(name);
    const gifts = support.sacrifice === "checked" ? z.array(gift).parse(tables.gifts()) : [];
    for (const { name } of gifts) expect(tables.artifact(name).gift).toBe(true);
    const fearless = support.elbereth === "measured" ? Object.values(tables.elbereth()).flat() : [];
    for (const { name } of fearless) expect(tables.monster(name).name).toBe(name);
  });
});

test("all slang stands for something in some game", () => {
  for (const [kind, slang] of Object.entries(JSON.parse(readFileSync("data/slang.json", "utf8")))) {
    const names = new Set(measured.flatMap(({ tables }) => tables[kind]().map(({ name }) => name)));
    expect(Object.keys(slang).filter((name) => !names.has(name))).toEqual([]);
  }
});
