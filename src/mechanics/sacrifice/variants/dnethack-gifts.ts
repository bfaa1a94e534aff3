// dNetHack rates its artifacts, and draws a gift in rounds: artifact.c arti_value and select_gift_artifact.
import { oncePer, range } from "../../../lists.ts";
import { lcm } from "../../../odds/chance.ts";
import { Odds } from "../../../odds/odds.ts";
import type { GodsTable, RatedGift, Worshipper } from "../../gods/schemas.ts";
import { godsTable } from "../../gods/worshippers.ts";
import type { Offering } from "../rules.ts";

const UNNAMED_WORTH = 4;
const MAP = "The Marauder's Map";

export function worshipperOf({ worshipper }: Offering): Worshipper {
  if (!worshipper) throw new RangeError("these rules need the hero's row");
  return worshipper;
}

const isFemale = (hero: Offering): boolean => worshipperOf(hero).female || hero.status.has("female");

const byName = oncePer(({ artifacts }: GodsTable) => new Map(artifacts.map((gift) => [gift.name, gift])));

/** An artifact as it is for this character. */
function rated(hero: Offering, name: string): RatedGift | undefined {
  const gift = byName(godsTable(hero.tables)).get(name);
  const changes = worshipperOf(hero).changes?.[name];
  return gift && changes ? { ...gift, ...changes } : gift;
}

function skillCap(hero: Offering, skill: string): string {
  const row = worshipperOf(hero);
  const sex = isFemale(hero) ? "female" : "male";
  const exception = hero.role.exceptions?.findLast(
    ({ race = row.race, alignment = row.alignment, gender = sex, maxSkills }) =>
      race === row.race && alignment === row.alignment && gender === sex && maxSkills?.[skill],
  );
  return (exception ?? hero.role).maxSkills?.[skill] ?? "restricted";
}

export function giftWorth(hero: Offering, name: string): number {
  const gift = rated(hero, name);
  if (!gift) return UNNAMED_WORTH;
  if (gift.worth !== undefined) return gift.worth;
  const cap = gift.skill ? skillCap(hero, gift.skill) : "restricted";
  if (["restricted", "unskilled", "basic"].includes(cap)) return gift.tier - 1;
  return gift.tier + Number(cap !== "skilled") + Number(gift.tier >= 4);
}

/** The first names are the gifts. The rest count only if they were wished for, and never against a Priest. */
export function worthSoFar(hero: Offering): number {
  const { gifts, artifacts, status, role } = hero;
  const counted = status.has("wished") && role.id !== "priest" ? artifacts.names : artifacts.names.slice(0, gifts);
  const unnamed = Math.max(0, gifts - artifacts.names.length);
  return counted.reduce((sum, name) => sum + giftWorth(hero, name), unnamed * UNNAMED_WORTH);
}

export const arrivesAs = (hero: Offering, name: string): string => rated(hero, name)?.comesAs ?? name;

interface Entrant {
  readonly gift: RatedGift;
  ways: bigint;
}

interface Shortlist {
  readonly sure: readonly Entrant[];
  /** Each of these gets in 1 time in 20. */
  readonly unlikely: readonly Entrant[];
}

function shortlist(pool: readonly Entrant[], hero: Offering, round: number): Shortlist {
  const { lapses } = godsTable(hero.tables);
  const { own = [] } = worshipperOf(hero);
  const bars = ["all", hero.race.name, ...(isFemale(hero) ? ["female"] : [])];
  const first = hero.gifts === 0;
  const passing = pool.filter(({ gift: { name, alignment, favored, barred } }) => {
    if (round === 1 && !own.includes(name)) return false;
    if (first && round === 2 && alignment !== hero.alignment) return false;
    if (first && (round === 2 || round === 3) && !favored) return false;
    if (barred && bars.some((bar) => round < (barred[bar] ?? 0))) return false;
    return round >= lapses.alignment || alignment === "unaligned" || alignment === hero.alignment;
  });
  if (hero.role.id !== "monk" || round >= lapses.monk) return { sure: passing, unlikely: [] };
  const strict = hero.status.has("weaponless") && round < lapses.weaponless;
  const sure = passing.filter(({ gift }) => gift.monkSafe);
  return { sure, unlikely: strict ? [] : passing.filter(({ gift }) => !gift.monkSafe) };
}

/** Of `total` ways for a round to go, those that end in one given sure artifact, and in one given unlikely one. */
function waysIn({ sure, unlikely }: Shortlist, isFinal: boolean): Record<"sure" | "unlikely" | "total", bigint> {
  const extra = unlikely.length;
  const sizes = range(Math.max(1, sure.length - 1), Math.max(1, sure.length + extra));
  const scale = sizes.reduce((multiple, n) => lcm(multiple, BigInt(n)), 1n);
  const ways = { sure: 0n, unlikely: 0n, total: scale * 20n ** BigInt(extra) };
  let lists = 19n ** BigInt(extra);
  for (let joined = 0; joined <= extra; joined++) {
    const n = BigInt(sure.length + joined);
    // A list that need not be final is thrown away 1 time in n - 1, and always if it has 1 or 2.
    const each = isFinal ? n && scale / n : n > 2n ? (scale * (n - 2n)) / (n * (n - 1n)) : 0n;
    ways.sure += lists * each;
    if (joined) ways.unlikely += (lists * each * BigInt(joined)) / BigInt(extra);
    lists = (lists * BigInt(extra - joined)) / BigInt(19 * (joined + 1));
  }
  return ways;
}

/** `settles` says whether a round's list is final even for a hero who has had gifts. */
export const drawInRounds =
  (settles: (round: number) => boolean) =>
  (hero: Offering): Odds<string> | undefined => {
    const exists = (name: string): boolean => hero.artifacts.names.includes(name);
    if (hero.role.id === "pirate") return exists(MAP) ? undefined : Odds.certain(MAP);
    const { artifacts, lapses } = godsTable(hero.tables);
    const pool: Entrant[] = [];
    for (const { name } of artifacts) {
      const gift = rated(hero, name);
      if (gift && !gift.reserved && !exists(name)) pool.push({ gift, ways: 0n });
    }
    let undecided = 1n;
    for (let round = 1; round <= lapses.alignment && undecided; round++) {
      const list = shortlist(pool, hero, round);
      const ways = waysIn(list, hero.gifts === 0 || round === lapses.alignment || settles(round));
      for (const entrant of pool) entrant.ways &&= entrant.ways * ways.total;
      let left = ways.total;
      for (const kind of ["sure", "unlikely"] as const) {
        const share = undecided * ways[kind];
        for (const entrant of list[kind]) entrant.ways += share;
        left -= ways[kind] * BigInt(list[kind].length);
      }
      undecided *= left;
    }
    return pool.length ? Odds.weighted(pool.map(({ gift, ways }) => [gift.name, ways])) : undefined;
  };
