// dNetHack: pray.c dosacrifice, maybe_god_gives_gift and god_gives_benefit; minion.c dlord.
import { Chance } from "../../../odds/chance.ts";
import { Odds } from "../../../odds/odds.ts";
import { hasTrait } from "../../../tables/rows.ts";
import { recordCap } from "../../gods/standing.ts";
import { coveredCharacter, godsTable } from "../../gods/worshippers.ts";
import type { OfferingDraft } from "../draft.ts";
import { fatalTouch } from "../offer.ts";
import type { Verdict } from "../outcome.ts";
import { giveArtifact, mayBeGifted, raiseLuck, winsGiftRoll } from "../own-altar.ts";
import { forgeDirge } from "../own-race.ts";
import type { Lord, Offering, SacrificeRules } from "../rules.ts";
import { arrivesAs, drawInRounds, giftWorth, worshipperOf, worthSoFar } from "./dnethack-gifts.ts";

const DEMONS = ["Yeenoghu", "Baphomet", "Kostchtchie", "Zuggtmoy", "Juiblex", "Alrunes", "Aldinach"];
const DEVILS = Odds.weighted<string>([
  ...["Mephistopheles", "Baalzebub", "Belial", "Mammon", "Dispater", "Bael"].map((name) => [name, 6] as const),
  ...["Levistus", "Leviathan"].map((name) => [name, 3] as const),
  ...["Crone Lilith", "Mother Lilith", "Daughter Lilith"].map((name) => [name, 2] as const),
]);

function lords({ altar, alignment }: Offering): Odds<Lord> | undefined {
  const chaotic = Odds.even(DEMONS).map((name) => ({ name, peaceful: alignment === "chaotic" }));
  const lawful = DEVILS.map((name) => ({ name, peaceful: true }));
  if (altar === "moloch") return Odds.even([true, false]).flatMap((heads) => (heads ? chaotic : lawful));
  return altar === "neutral" ? undefined : { chaotic, lawful }[altar];
}

function defendAltar(draft: OfferingDraft, won: boolean): void {
  const { level, altar } = draft.offering;
  if (worshipperOf(draft.offering).friendlyGods && altar !== "moloch") return;
  draft.after.minions += [1, won ? 14 : 11, 21].filter((from) => level >= from).length;
  if (won) draft.angerPriest();
}

function trySmallFavor(draft: OfferingDraft): Verdict | undefined {
  const sides = 30 + draft.offering.level;
  if (!draft.rollsBelow(10, 10 * sides)) return undefined;
  const { minionRolls } = worshipperOf(draft.offering);
  draft.after.gift = draft.rollsBelow(minionRolls, sides) ? "minion" : "blessing";
  draft.quoteNothing();
  draft.remark("any small favor");
  return "favor";
}

function reward(draft: OfferingDraft, value: number): Verdict {
  const verdict = winsGiftRoll(draft) ? giveArtifact(draft, value) : trySmallFavor(draft);
  if (verdict !== "artifact") return verdict ?? raiseLuck(draft, value);
  const { gift } = draft.after;
  draft.after.gift = arrivesAs(draft.offering, gift);
  draft.remark(draft.after.gift === gift ? "gifts by worth" : "botched gift");
  return verdict;
}

export const asInDnethack = (parent: SacrificeRules): SacrificeRules => ({
  ...parent,
  ownStatus: ["female", "two-handed-sword", "naginata", "wished", "weaponless"],
  character: coveredCharacter,
  recordCap: (turn, { row }) => Math.min(100, recordCap(turn) - (row?.sins ?? 0)),
  isKin: (monster, race, tables) =>
    hasTrait(monster, godsTable(tables).kin[race.name] ?? race.name) &&
    !hasTrait(monster, "animal") &&
    !hasTrait(monster, "mindless"),
  isWorthless: ({ symbol }) => symbol === "{",
  handle: (draft) => (draft.offering.race.name === "clockwork automaton" ? undefined : fatalTouch(draft)),
  scoldsTheDark: ({ altar }) => altar !== "chaotic",
  lords,
  rewardKinslayer: (draft) => forgeDirge(draft, "weapon"),
  onConverting({ after }) {
    after.anger = 0;
  },
  defendAltar,
  giftPool: () => [],
  giftRoll: (hero) =>
    mayBeGifted(hero) ? Chance.of(1, 10 + Math.floor((2 * worthSoFar(hero) ** 2) / 25)) : Chance.NEVER,
  giftDraw: drawInRounds(() => false),
  giftTimeout: (hero, gift, { random }) =>
    random.rnz(300 + 10 * (worthSoFar(hero) + giftWorth(hero, gift)), hero.level),
  reward,
  wording: { ...parent.wording, moreJokes: true },
});
