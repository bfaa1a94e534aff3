import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { type KickEvent, type Kicks, kicksOf, worstKick } from "../../src/mechanics/sink/kick.ts";
import { type SinkRules, type SipEvent, type Sips, sipsOf } from "../../src/mechanics/sink/quaff.ts";
import type { Series } from "../../src/odds/series.ts";
import type { Card } from "../../src/reply/card.ts";
import { percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import {
  damageTaken,
  type Effects,
  firstOutcome,
  seriesCard,
  triesMade,
  upTo,
  whether,
  whetherEach,
} from "../../src/reply/series.ts";
import { counted, listed } from "../../src/words.ts";

const ONE_RING = "Kicking and quaffing share the sink's one ring.";

/** The verdict on some dangers together, and the ring that they are risked for. */
function leadOf<Event extends string>(series: Series<Event | "ring">, dangers: Effects<Event>): string {
  const possible = dangers.filter(([event]) => series.ever(event).possible);
  const harm = series.ever(...possible.map(([event]) => event));
  const ring = series.ever("ring");
  const names = listed(
    possible.map(([, name]) => name),
    "or",
  );
  return `${verdictOn(harm)}: ${percent(harm)} for ${names}. ${ring.possible ? `${percent(ring)} for the ring` : "No ring is left"}.`;
}

export function kickCard(kicker: Kicks, { seed }: Context<SinkRules>): Card {
  const { kicks } = kicker;
  const series = kicksOf(kicker);
  const monsters: Effects<KickEvent> = [
    ["pudding", "a black pudding"],
    ["foocubus", "a foocubus"],
  ];
  const damage = `1 to ${worstKick(kicker)} damage`;
  const hurt: Effects<KickEvent> = [["hurt", kicks > 1 ? `${damage} a time` : damage]];
  return seriesCard<KickEvent>(seed, {
    title: `Kicking a sink: ${counted(kicks, "kick")}`,
    wiki: "Sink",
    series,
    noun: "kick",
    measures: () => ({
      outcome: firstOutcome(),
      ...whetherEach<KickEvent>(["pudding", "foocubus", "ring", "hurt", "wounded"]),
      damage: damageTaken(kicks),
    }),
    effects: [...monsters, ["ring", "the ring"], ...hurt, ["wounded", "a wounded leg"]],
    summarize: () => {
      const hasMonster = series.first.values.some(({ outcome }) => monsters.some(([event]) => event === outcome));
      return {
        tone: hasMonster ? "risky" : "plain",
        lead: leadOf(series, hasMonster ? monsters : hurt),
        further: hasMonster ? [`A bad kick does ${damage}.`] : undefined,
        notes: present([
          hasMonster && !kicker.status.has("ring") && "Each monster comes before the ring more often than not.",
          ONE_RING,
          "Assumes that you have HP to spare, and that a wounded leg heals before the next kick.",
        ]),
      };
    },
  });
}

export function quaffCard(drinker: Sips, { rules, seed }: Context<SinkRules>): Card {
  const { quaffs, status } = drinker;
  const series = sipsOf(drinker, rules);
  const dangers: Effects<SipEvent> = [
    ["polymorph", "a polymorph"],
    ["elemental", "a water elemental"],
  ];
  return seriesCard<SipEvent>(seed, {
    title: `Sink: ${upTo(quaffs, "quaff", "quaffing until it breaks")}`,
    wiki: "Sink",
    series,
    noun: "quaff",
    measures: () => ({
      outcome: firstOutcome(),
      quaffs: triesMade(quaffs),
      sink: whether("fountain", "fountain", "remains"),
      ...whetherEach<SipEvent>(["ring", "potion", "elemental", "polymorph"]),
      damage: damageTaken(quaffs),
    }),
    effects: [
      ...dangers,
      ["ring", "the ring"],
      ["potion", "a random potion's effect"],
      ["scalding", status.has("fire") ? "hot water, harmless to you" : "1 to 6 damage"],
      ["gas", "poison gas on your square"],
      ["rat", "a sewer rat"],
      ["vomit", "vomiting"],
      ["fountain", "a fountain in its place"],
    ],
    summarize: () => ({
      tone: "risky",
      lead: leadOf(series, dangers),
      lines: present([!status.has("unchanging") && "Unchanging stops the polymorph; magic resistance does not."]),
      notes: [ONE_RING, "Assumes that you have HP to spare. What a potion or a polymorph leads to is not followed."],
    }),
  });
}
