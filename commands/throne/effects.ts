import { type Effect, type Sitter, worstDamage } from "../../src/mechanics/throne/sit.ts";

const WORDS: Readonly<Record<Effect, string>> = {
  nothing: "nothing",
  wish: "a wish",
  luck: "more Luck in place of a wish",
  genocide: "genocide of one species",
  identify: "some items identified",
  healing: "full healing",
  "attribute gain": "an attribute +1",
  "see invisible": "see invisible",
  mapping: "the level mapped",
  shock: "a shock",
  "attribute loss": "an attribute -3 to -6",
  audience: "1 to 10 court monsters",
  curse: "some items cursed",
  blindness: "blind for 250 to 349 turns",
  "gold loss": "all gold in the open lost",
  confusion: "confused for 16 to 22 turns",
  teleport: "a teleport",
  aggravate: "the level's monsters wake",
  acid: "acid",
  "level drain": "a level lost, unless drain resistant",
  polymorph: "a polymorph",
  demons: "demons, summoned three times",
  "intrinsic loss": "an intrinsic may be lost",
  "level teleport": "sent to the vibrating square's level",
  "confused remove curse": "items blessed or cursed at random",
  grease: "greased pack, slippery hands",
  shuffle: "each attribute -2 to +2",
};

export function effectText(effect: Effect, sitter: Sitter): string {
  const worst = worstDamage(effect, sitter);
  return worst ? `${WORDS[effect]}, up to ${worst} damage` : WORDS[effect];
}
