import type { Asked } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, number, numberBy, resisting } from "../../src/ask/listen.ts";
import { int } from "../../src/command/options/hero.ts";

export const FOOCUBUS = /\b(?:foo|suc+|in)cub+(?:us|i)|amorous demon/;

export const asked: Asked = {
  examples: examplesOf(`
    foocubus odds
    what are my odds with a <monster>
    succubus or incubus odds with int 14
    what is the worst that consorting with a succubus can do
    how bad can an incubus encounter be if I have level drain resistance
    chance that an amorous demon goes well with cha 12
    odds of a good result with a foocubus
    <monster> odds with charisma 18 and intelligence 12
    cha 10 int 10 <monster> chances
    chance of gaining a level from a <monster>
    chance that a foocubus drains a level
    is it safe to consort with a <monster>
    should I sleep with the <monster> at cha 15
    should I let the <monster> seduce me
    how much charisma and int do I need for a foocubus
    can a foocubus encounter go badly with max charisma
    what are the outcomes of a foocubus encounter
    how much gold does a <monster> take
    what is the fee of a peaceful foocubus if I carry 1000 gold
    will the <monster> charge me or can I refuse to pay
    foocubus with drain resistance
    odds of a level from hooking up with a <monster>
    I take half physical damage, how much can a <monster> exhaust me
    how likely is a <monster> to get a headache
    can a foocubus kill me at level 1
    is foocubus dancing worth it with int 16
    how bad is the exhaustion from a foocubus with half physical damage
    chance of a positive or negative effect from seduction
  `),
  needs: [
    either(FOOCUBUS, ({ monsters }) => monsters.some(({ row }) => FOOCUBUS.test(row.name))),
    /odds|chance|likel|%|safe|risk|should|worth|\b(cha|ch|int)\b|charisma|intelligence|consort|seduc|sleep with|sex|danc|encounter|outcome|result|gold|zorkmid|\bfee|charge|\bpay|headache|exhaust|hook\w* up|level|\bxl\b|drain/,
    not(/\bsinks?\b|\b(to hit|hit an?|fight|corpse|eat|genocide|elbereth|difficulty)\b/),
  ],
  hears: {
    int: firstOf((heard) => int.spec.listener?.(heard), number(/\bin : (\d+)/)),
    gold: firstOf(numberBy("gold|zorkmids?|zm|gp|coins"), number(/\$ ?(\d+)/, /(?:carry|hold)\w* (\d+)/)),
    status: allOf({
      peaceful: /\b(peaceful|friendly)/,
      drain: resisting("(?:level[ -])?drain"),
      "half-physical": /\bhalf[ -]phys/,
    }),
  },
  verdict: {
    ignores:
      "succubus incubus amorous demon foocubus consort seduce resistance zorkmid gold level hurt harm die kill friendly immune purse wallet",
    ignoresToken: ({ text }) => FOOCUBUS.test(text),
  },
};
