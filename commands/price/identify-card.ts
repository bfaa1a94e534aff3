import type { Context } from "../../src/command/define.ts";
import type { Game } from "../../src/games/games.ts";
import { isReadWhole } from "../../src/knowledge/knowledge.ts";
import { at, groupBy, present, range, unique } from "../../src/lists.ts";
import { hazardOf } from "../../src/mechanics/item/hazards.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { enchantedFits, type Fit, fitsOf } from "../../src/mechanics/price/identify.ts";
import { basePrice, type Deal, HUNGERS, type ShopStatus, whyUnpriced } from "../../src/mechanics/price/price.ts";
import { lookOf } from "../../src/names/appearances.ts";
import { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Card, Section } from "../../src/reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../../src/reply/fields.ts";
import { fractions, likeliest } from "../../src/reply/forecast.ts";
import { percent, span } from "../../src/reply/numbers.ts";
import type { Item } from "../../src/tables/rows.ts";
import { capitalized, firstFew, grouped, listed, quoted } from "../../src/words.ts";
import type { Riddle } from "./riddle.ts";
import { assumptions, charismaCounts } from "./terms.ts";

const MOST_ROWS = 8;
const MOST_PRICES = 4;
const MOST_PER_PRICE = 12;
export const WIKI = "Price identification";

const shortName = ({ name, class: kind }: Item): string => name.replace(`${kind} of `, "");

export const flagged = (item: Item, game: Game): string => `${shortName(item)}${hazardOf(item, game) ? " ⚠" : ""}`;

export const dangersUnread = (game: Game): string | undefined =>
  isReadWhole(game)
    ? undefined
    : `Dangers were not read in ${game.title}: an item without ⚠ may still be unsafe to try.`;

function fitName({ item, enchantment, holy }: Fit, mixed: boolean, game: Game): string {
  if (holy) return "holy or unholy water";
  // Among shuffled rivals, a fixed appearance tells the player at once whether this is it.
  const look = mixed && !item.shuffled ? lookOf(item) : undefined;
  return `${enchantment ? `+${enchantment} ` : ""}${flagged(item, game)}${look ? ` (${look})` : ""}`;
}

function priceSections(odds: Odds<Fit>, game: Game): Section[] {
  const mixed = odds.values.some(({ item }) => item.shuffled);
  const groups = groupBy(odds.ranked(), ([{ item, holy }]) =>
    basePrice({ item, enchantment: 0, holy }, prices.rulesIn(game)),
  );
  const ranked = [...groups]
    .map(([base, fits]) => ({ base, fits, chance: fits.reduce((sum, [, chance]) => sum.plus(chance), Chance.NEVER) }))
    .sort((a, b) => b.chance.toNumber() - a.chance.toNumber());
  const rest = ranked.splice(MOST_PRICES);
  const sections = ranked.map(({ base, fits, chance }) => ({
    title: `Base price ${grouped(base)}: ${percent(chance)}`,
    lines: [
      firstFew(
        fits.map(([fit, share]) => `${fitName(fit, mixed, game)} ${percent(share)}`),
        MOST_PER_PRICE,
      ),
    ],
  }));
  const others = rest.map(({ base, chance }) => `${grouped(base)} (${percent(chance)})`);
  return rest.length ? [...sections, { title: "Other base prices", lines: [others.join(", ")] }] : sections;
}

/** Which other Charisma, status or stack size would explain the price. */
function otherTerms(riddle: Riddle, game: Game): string[] {
  const { deal } = riddle;
  const fits = (change: Partial<Deal>): boolean =>
    fitsOf({ ...riddle, deal: { ...deal, ...change } }, prices.rulesIn(game), game.tables).length > 0;
  const fitting = range(3, 25).filter((charisma) => fits({ charisma }));
  const ends = fitting.filter((charisma) => !fitting.includes(charisma + 1));
  const bands = fitting
    .filter((charisma) => !fitting.includes(charisma - 1))
    .map((start, i) => span(start, at(ends, i)));
  const { roleMarkups, blackMarket } = prices.rulesIn(game);
  const words = [
    "sucker",
    "angry",
    ...HUNGERS,
    ...Object.keys(roleMarkups),
    ...(blackMarket ? ["black-market"] : []),
  ] as ShopStatus[];
  const toggled = (word: ShopStatus): Set<ShopStatus> =>
    new Set(deal.status.has(word) ? [...deal.status].filter((other) => other !== word) : [...deal.status, word]);
  const statuses = words.filter((word) => fits({ status: toggled(word) }));
  const counts = [1, 2, 3, 4, 5].filter((count) => fits({ count }));
  const trade = deal.trade === "buy" ? "sell" : "buy";
  return present([
    bands.length && `Charisma ${listed(bands, "or")} would fit.`,
    ...statuses.map((word) => `It would fit ${deal.status.has(word) ? "without" : "with"} status:${word}.`),
    counts.length && `A stack of ${listed(counts.map(String), "or")} would fit.`,
    fits({ trade }) && `It would fit with trade:${trade}.`,
  ]);
}

export function identifyCard(riddle: Riddle, context: Context): Card {
  const { game } = context;
  const { subject, candidates, deal } = riddle;
  const { trade, count } = deal;
  const charisma = charismaCounts(trade, context) ? deal.charisma : undefined;
  const unread = dangersUnread(game);
  const heading = {
    title: `${capitalized(subject)}${count > 1 ? ` × ${count}` : ""}, ${trade === "buy" ? "for sale at" : "sold for"} ${listed(riddle.prices.map(grouped), "or")} zm`,
    wiki: WIKI,
    assuming: assumptions(charisma, context),
    inputs: { trade, charisma },
  };
  const fits = fitsOf(riddle, prices.rulesIn(game), game.tables);
  const unpriced = candidates.filter((item) => whyUnpriced(item, deal.status.has("identified")));
  const [secret] = unpriced;
  const obstacle = secret && whyUnpriced(secret, false);
  if (obstacle && unpriced.length === candidates.length)
    throw new Refusal(`The price tells nothing sure about ${quoted(subject)}: ${obstacle}.`);
  const gems =
    obstacle &&
    `Left out, as ${obstacle}: ${firstFew(
      unpriced.map(({ name }) => name),
      3,
    )}.`;
  if (!fits.length) {
    const enchanted = enchantedFits(riddle, prices.rulesIn(game)).map(
      ({ item, enchantment }) => `+${enchantment} ${item.name}`,
    );
    const lines = otherTerms(riddle, game);
    const terms = charisma ? ` at Charisma ${charisma}` : "";
    return {
      ...heading,
      lead: enchanted.length
        ? `Only an unusually enchanted one fits${terms}: ${firstFew(enchanted, 4)}.`
        : `${gems ? "No item with a fixed price" : "Nothing"} fits that price${terms}.`,
      lines: lines.length || enchanted.length ? lines : ["No other Charisma or status fits either."],
      notes: present([gems]),
    };
  }
  const random = fits.filter(({ item }) => item.frequency > 0);
  const placed = unique(fits.filter(({ item }) => item.frequency === 0).map(({ item }) => item.name));
  if (!random.length)
    return { ...heading, lead: `Only ${firstFew(placed, 6)}, which never comes at random, so there are no odds.` };
  const odds = Odds.proportional(
    random.map((fit) => [fit, fit.likelihood.times(new Chance(BigInt(fit.item.frequency), 1n))]),
  );
  const items = odds.map(({ item }) => item);
  const ranked = items.ranked();
  const [favorite, chance] = at(ranked, 0);
  const risk = items.chance((item) => hazardOf(item, game) !== undefined);
  const hazards = ranked.filter(([item]) => hazardOf(item, game));
  return {
    ...heading,
    tone: risk.possible ? "risky" : unread ? undefined : "good",
    warnings: present([
      risk.possible &&
        (risk.certain ? "Dangerous to try." : `${percent(risk)} that it is dangerous to try (marked ⚠).`),
      unread,
    ]),
    lead: chance.certain
      ? `It is ${favorite.name}.`
      : `${items.values.length} candidates. Likeliest: ${shortName(favorite)}, ${percent(chance)}.`,
    summary: chance.certain
      ? undefined
      : `It may be ${likeliest(
          items.map((item) => flagged(item, game)),
          5,
        )}.`,
    rows: chance.certain
      ? []
      : ranked.slice(0, MOST_ROWS).map(([item, share]) => ({ chance: share, effect: flagged(item, game) })),
    room: ROOM_FOR_A_LOOK_UP,
    sections: priceSections(odds, game),
    notes: present([
      ...hazards.slice(0, 3).map(([item]) => `${capitalized(shortName(item))}: ${hazardOf(item, game)}`),
      placed.length && `Also at this price, but never at random: ${firstFew(placed, 4)}.`,
      gems,
    ]),
    figures: () => ({ odds: { item: fractions(items.map(({ name }) => name)) }, messages: [] }),
  };
}
