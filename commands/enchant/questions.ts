import type { Asked, Listener } from "../../src/ask/listen.ts";
import { denies, either, examplesOf, looseBeatitude, not, number } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { phraseAt } from "../../src/ask/mentions.ts";
import type { Token } from "../../src/ask/scanner.ts";

const ENCHANTING = /\benchant|\b(ew|ea)\b|evaporat|vapori[sz]|overenchant/;
const AIMING = /^(to|past|beyond|above|over)$/;
const GEAR_WORD = /armou?r|\bea\b|\bmail\b|dsm|cloak|boots|helm|gloves|shield|shirt/;

const isGear = (token: Token): boolean =>
  token.kind === "artifact" || (token.kind === "item" && ["weapon", "armor", "tool"].includes(token.row.class));

/** Of several pieces, the one that comes after the verb: "I have a sword and boots, can I enchant the boots". */
function gearNamed({ tokens }: Mentions): Token | undefined {
  const gear = tokens.filter(isGear);
  const verb = tokens.findLastIndex(({ typed }) => ENCHANTING.test(typed));
  const after = tokens.slice(verb + 1).map(({ typed }) => typed.split(" ").at(-1));
  return gear.find(({ typed }) => after.includes(typed.split(" ").at(-1))) ?? gear[0];
}

function isAboutArmor(heard: Mentions): boolean {
  const gear = gearNamed(heard);
  return gear?.kind === "item" ? gear.row.class === "armor" : GEAR_WORD.test(heard.text);
}

/** The plus beside the piece's name, or else one that is not the plus aimed for. */
const presentPlus: Listener = (heard) => {
  const gear = gearNamed(heard);
  const beside = gear && /[+-]\d+/.exec(phraseAt(heard.tokens, heard.tokens.indexOf(gear)))?.[0];
  if (beside) return Number(beside);
  const aim = number(/\b(?:to|past|beyond|above|over) \+(\d+)/)(heard);
  const said = number(/(?<!\b(?:to|past|beyond|above|over))(?:^| )([+-]\d+)(?! luck)/)(heard);
  const unsigned = number(
    /(?:<item>|<artifact>|\bit)(?:'s| 's| is| are) (?:already |now |currently |sitting )?at (\d+)(?= now| already| [,.?]|$)/,
  )(heard);
  return said ?? unsigned ?? (aim === undefined ? 0 : Number(aim) - (/\bto \+/.test(heard.rest) ? 1 : 0));
};

const ASKS_THE_LIMIT = /\bhow (high|far|many times)\b|\b(limit|max|maximum|highest)\b/;

const common = {
  // With no plus stated, +0 is only a guess, and "safe" alone would mislead.
  pointsTo: ({ rest }) => (ASKS_THE_LIMIT.test(rest) || !/\d/.test(rest) ? "limit" : undefined),
  hears: {
    item: (heard) => {
      const gear = gearNamed(heard);
      return gear && phraseAt(heard.tokens, heard.tokens.indexOf(gear)).replace(/[+-]\d+ /, "");
    },
    enchantment: presentPlus,
    buc: ({ tokens, ...heard }) => {
      const ofGear = (i: number): boolean =>
        tokens
          .slice(i + 1, i + 4)
          .some(
            (token) => isGear(token) || /^(sword|weapon|boots|cloak|helm\w*|gloves|shield|mail)$/.test(token.typed),
          );
      const scroll = looseBeatitude((name) => name.startsWith("scroll"));
      return scroll({
        ...heard,
        tokens: tokens.filter(
          (token, i) =>
            !(
              /cursed|blessed/.test(token.typed) &&
              ofGear(i) &&
              !/ench|scroll|^e[wa]$/.test(tokens[i + 1]?.typed ?? "")
            ),
        ),
      });
    },
  },
} satisfies Partial<Asked>;

const examplesFor = (kind: string): string[] =>
  examplesOf(`
    is it safe to enchant my +4 <item>
    can I enchant my +5 <item> again
    can I enchant <artifact> past +5
    how high can I safely enchant a <item>
    what is the limit for enchanting KIND
    max safe enchantment for KIND
    chance that my +6 <item> evaporates
    will my KIND be destroyed if I enchant it at +6
    odds of overenchanting a +7 <item>
    what happens if I read a blessed scroll of enchant KIND on my +3 <item>
    should I read a scroll of enchant KIND on a +5 <item>
    how much does blessed enchant KIND add at +2
    risk of reading a cursed enchant KIND on a <item>
    can I enchant my <item> to +5
    safe to enchant +3 KIND
  `).map((example) => example.replaceAll("KIND", kind));

/** The other kind of gear is out of the scroll's reach. */
const verdictFor = (other: "weapon" | "armor"): Asked["verdict"] => ({
  ignores: "uncursed cursed sword boots cloak helmet helm gloves shield shirt mail destroy explode",
  ignoresToken: (token, before) =>
    token.kind === "item" ? token.row.class === other : AIMING.test(before) && token.typed.startsWith("+"),
});

const IN_ITS_RIGHT_MIND = not(/confus|damage/);
const HAS_GEAR = not(either(denies(/^(armou?r|weapon)\b/), /\b(naked|(bare|empty)[ -]?hand(s|ed)|unarmed)\b/));

export const weaponAsked: Asked = {
  ...common,
  verdict: verdictFor("armor"),
  examples: examplesFor("weapon"),
  needs: [ENCHANTING, IN_ITS_RIGHT_MIND, HAS_GEAR, not(isAboutArmor)],
};
export const armorAsked: Asked = {
  ...common,
  verdict: verdictFor("weapon"),
  examples: examplesFor("armor"),
  needs: [ENCHANTING, IN_ITS_RIGHT_MIND, HAS_GEAR, isAboutArmor],
};
