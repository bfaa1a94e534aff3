import { range, unique } from "../../lists.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import type { DonationRules } from "./donation.ts";
import { DONATION_MESSAGES, REWARDED } from "./messages.ts";

const v343: DonationRules = {
  bases: ({ level }) => [200 * level],
  lots: () => 1,
  blesses: (paid, kept) => kept < 2 * paid,
  suggests: false,
  says: DONATION_MESSAGES,
};
const v367: DonationRules = { ...v343, says: { ...DONATION_MESSAGES, protection: [REWARDED] } };
const v500: DonationRules = {
  ...v367,
  bases: ({ level, cheapskate }) => range(150, 250).map((roll) => level * (roll + 40 * cheapskate)),
  lots: (gold, base) => Math.max(1, Math.floor(gold / (3 * base))),
  blesses: () => true,
  suggests: true,
};

export const donations = byGame<DonationRules>(
  {
    topic: "donating to a priest",
    messages: { "Aligned priest": unique([...Object.values(DONATION_MESSAGES).flat(), REWARDED]) },
  },
  allMarked<DonationRules>("checked", { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem: v343 }),
);
