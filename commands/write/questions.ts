import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, number, numberBy, oneOf } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { oncePer } from "../../src/lists.ts";
import type { Item } from "../../src/tables/rows.ts";
import type { Tables } from "../../src/tables/tables.ts";

const subjectOf = ({ name }: Item): string => name.replace(/^\w+ of /, "");
const isWritten = ({ name }: Item): boolean => /^(scroll|spellbook) of (?!blank|mail)/.test(name);

const SHORT_FOR = new Map(
  Object.entries({
    ...{ ea: "enchant armor", oea: "enchant armor", ew: "enchant weapon", oew: "enchant weapon" },
    ...{ armour: "armor", geno: "genocide", teleport: "teleportation", mapping: "magic mapping" },
  }),
);

const subjects = oncePer((tables: Tables) =>
  tables
    .items()
    .filter(isWritten)
    .map((item) => ({ item, pattern: new RegExp(`\\b${subjectOf(item)}s?\\b`) })),
);

/** Players leave out "scroll of". "Identify" and "charging" may only be what they did, so any other name comes first. */
const heardItem: Listener = ({ tokens, full, game }) => {
  const text = full.replace(/[a-z]+/g, (word) => SHORT_FOR.get(word) ?? word);
  const named = tokens.flatMap((token) => (token.kind === "item" && isWritten(token.row) ? [token.row] : []));
  const found = subjects(game.tables).filter(
    ({ item, pattern }) =>
      pattern.test(text) || pattern.test(full) || named.some((row) => subjectOf(row) === subjectOf(item)),
  );
  const kind = /book|\bspell\b/.test(text) ? "spellbook" : "scroll";
  const weight = (item: Item): number =>
    (/^(identify|charging)$/.test(subjectOf(item)) ? 0 : 200) +
    (item.class === kind ? 100 : 0) +
    subjectOf(item).length;
  return found.map(({ item }) => item).sort((a, b) => weight(b) - weight(a))[0]?.name;
};

const inFull =
  (pattern: RegExp) =>
  ({ full }: Mentions): boolean =>
    pattern.test(full);

const isUnknown = inFull(
  /\bun-?(id|known|discovered)|(\bnever|\bnot|n'?t|without|\bno) (\w+ ){0,3}?(id\b|id'?e?d\b|identif(ied|ying)|know(n|ing)?\b(?! (if|how|whether))|seen|discovered|found)/,
);
const isBook: Listener = (heard) => String(heardItem(heard)).startsWith("spellbook");
const forBook = (pattern: RegExp) => (heard: Mentions) => isBook(heard) && pattern.test(heard.text);

const blessingOf =
  (noun: string): Listener =>
  ({ text }) => {
    const found = new RegExp(
      `\\b(blessed|uncursed|cursed) (?:[(\\d: )]+|magic |scrolls? of |spellbooks? of )*(?:${noun})|(?:${noun})s? (?:is|are) (blessed|uncursed|cursed)`,
    ).exec(text);
    return found?.[1] ?? found?.[2];
  };

const heardCharges = firstOf(
  ({ full }) => /\( ?\d ?: ?(\d+) ?\)|\b[01]:(\d+)\b/.exec(full)?.slice(1).find(Boolean),
  number(/(\d+) (?:- ?)?(?:charges?|ink)\b/),
  numberBy("charges?|ink"),
  ({ text }) =>
    /marker (?:(?:is|has|at|with|only|got|down|to|\() )*(\d+)\b|(\d+) left/.exec(text)?.slice(1).find(Boolean),
);

export const asked: Asked = {
  examples: examplesOf(`
    chance to write a <item>
    can I write a <item> with 12 charges
    is 20 charges enough to write a <item>
    my marker has 14 charges left, can I write enchant weapon
    will my magic marker dry out writing a <item>
    will I run out of ink if I write remove curse
    how much ink does a <item> cost
    how many charges does it take to write charging
    how many scrolls of identify can I write with a 60 charge marker
    how many <item> can I get out of a magic marker
    can I get 3 <item> from my (0:45) marker
    I have 5 blank scrolls and a marker, how many teleportation scrolls will I make
    odds of writing an unidentified <item> with luck 7
    can a <role> write a <item> that I don't know
    chance of writing an unknown spellbook of identify as a <role>
    is it worth trying to write a <item> I have never seen
    haven't identified taming yet, should I try writing it with max luck
    can I write a <item> by its label
    writing a <item> while blind
    will a blessed marker on cursed paper write a blessed <item>
    I know the spell but it is fading, can I write a spellbook of haste self
    marker at 30, enough for a <item>
    success rate for writing a <item> that I only named
  `),
  needs: [
    either(inFull(/\bwrit(e|es|ing|ten)\b|\bink\b|\bscribe/), /marker/),
    heardItem,
    not(/engrav|elbereth|\bpoly(pil|morphing)|\bwish(ing)? for/),
    either(inFull(/\bwrit|\bink\b/), not(/recharg|charging|\bcharge (an?|my|the|it)\b/), /out of|enough|blank/),
  ],
  hears: {
    item: heardItem,
    charges: heardCharges,
    known: oneOf({
      fading: forBook(/fading|(almost|nearly) forgot|going stale/),
      fresh: forBook(/\b(know|learned|learnt|memorized) the spell|\bfresh\b(?! marker| magic)/),
      called: /\b(called|named|type-named)\b/,
      label: (heard) => !isBook(heard) && /(?<!un)label/.test(heard.text),
      no: isUnknown,
    }),
    buc: blessingOf("marker"),
    paper: blessingOf("blank|paper|unlabel"),
    count: firstOf(
      number(
        /(?:write|writing|get|make|for|squeeze) (\d+) (?!charges?|ink|luck|-|%)/,
        /(?<!(?:luck|level|:|has|at) )\b(\d+) (?:(?:un)?cursed |blessed )?(?:blanks?|scrolls|tries|attempts|times|copies|sheets|books)\b/,
      ),
      ({ text }) => /(\d+) (?:(?:un)?cursed |blessed )?(?:scrolls of|blank|unlabel)/.exec(text)?.[1],
      ({ text }) => (/how many (?!(marker )?charges)/.test(text) ? 20 : undefined),
    ),
    status: allOf({ blind: /\bblind(ed|folded)?\b/ }),
  },
  verdict: {
    ignores:
      "fresh new full stack blank paper scroll spellbook book marker magic ided id identified left luckstone confused uncursed",
    ignoresToken: ({ text, kind }) => text === "0" || (kind === "item" && /marker|blank|luckstone/.test(text)),
  },
};
