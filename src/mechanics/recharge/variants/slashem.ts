// SLASH'EM: spellbooks hold charges (read.c recharge), and a wand explodes as if broken (apply.c wand_explode).

import { CHARGING_MESSAGES } from "../../shared/charging.ts";
import { RECHARGE_MESSAGES } from "../messages.ts";
import { type RechargeRules, type Step, strip } from "../rules.ts";
import { filled, glowAt, limitFor, wearsOut } from "../wand.ts";

const book: Step = (charging, { mostCharges }, dice) => {
  const { item, lists, source, recharged } = charging;
  if (item.name === "Book of the Dead") return { charges: charging.charges, shows: CHARGING_MESSAGES.nothing };
  if (wearsOut(recharged, dice)) return { charges: "destroyed", shows: RECHARGE_MESSAGES.crumbles };
  if (source === "cursed") return strip(charging);
  const limit = limitFor(!lists.undirectedBooks?.includes(item.name));
  const charges = filled(charging, limit, dice);
  return { charges: Math.min(charges, mostCharges), shows: glowAt(charges, limit) };
};

const DUDS = ["wishing", "nothing", "locking", "probing", "enlightenment", "opening", "secret door detection"];

export const slashem: Partial<RechargeRules> = {
  book,
  blast: undefined,
  bursts: ({ item, charges }) => charges > 0 && !DUDS.includes(item.name.replace("wand of ", "")),
};
