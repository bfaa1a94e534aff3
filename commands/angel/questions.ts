import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, examplesOf, not, numberBy, oneOf } from "../../src/ask/listen.ts";
import { askedOfPage } from "../../src/ask/page.ts";

const ANGEL = /\bangel/;

const existing: Listener = ({ text }) => {
  const said = text
    .split(/[,.;?]/)
    .filter((clause) => /\b(already|exists?|i have|i've got|i got)\b/.test(clause))
    .join();
  const names = ["Sunsword", "Demonbane"].filter((name) => said.includes(name.toLowerCase()));
  return names.length > 1 ? "both" : names[0];
};

export const spawnAsked: Asked = {
  examples: examplesOf(`
    chance that an Angel has a shield of reflection
    do Angels carry a shield of reflection
    how likely is an Angel to carry Sunsword
    odds of Demonbane from an Angel
    what gear does an Angel spawn with
    what weapon does an Angel carry
    what do Angels drop
    can an Angel be generated with an artifact
    do Angels have a long sword or a mace
    are Angels peaceful
    are Angels peaceful to a lawful
    will an Angel be hostile if I am chaotic
    are Angels hostile with a negative alignment record
  `),
  needs: [
    ANGEL,
    /peace|hostil|friendl|attack me|shield|artifact|weapon|gear|equip|drop|carr[iy]|spawn|generat|comes? with|sword|mace|chance|odds|<item>/,
    not(/\b(kill|attack|hit) (an?|the) peaceful/),
  ],
  hears: {
    existing,
    about: oneOf({
      shield: /shield|reflect/,
      artifact: /artifact|sunsword|demonbane/,
      weapon: /\b(weapon|sword|mace|gear|drop|carry)/,
    }),
  },
};

export const guardianAsked: Asked = {
  examples: examplesOf(`
    will I get a guardian angel
    what does my guardian Angel come with
    do I get a tame Angel on the Astral Plane
    what happens to the guardian angel with conflict
    wearing a ring of conflict on Astral, do I lose my Angel
    what alignment record do I need for a guardian angel
    how many hp does a guardian angel have
    how strong is the guardian angel
    guardian angel when petless
    how many hostile Angels come if I enter Astral with conflict
    does my guardian Angel have reflection
  `),
  needs: [/\bangel|guardian(?! naga)/],
  hears: {
    existing,
    status: allOf({ conflict: /conflict/, petless: ({ full }) => /petless|never had a pet/.test(full) }),
  },
  pointsTo: oneOf({
    reflection: /reflect|shield|amulet of/,
    hp: /\b(hp|hit ?points|health)\b/,
    weapon: /\b(weapon|sword|wield)|<artifact>/,
  }),
};

export const missileAsked: Asked = {
  examples: examplesOf(`
    how much damage does an Angel's magic missile do
    can an Angel's magic missile kill me at 30 hp
    does magic resistance stop an Angel's missiles
    does reflection stop the magic missile of an Angel
    does reflection protect me from Angels
    Angel missile damage with half spell damage
  `),
  needs: [ANGEL, /missile|\b(reflection|mr|magic resistance) (protect|stop|block|help)/],
  hears: {
    level: numberBy("level|lvl"),
    status: allOf({ "magic-resistance": /magic resist|\bmr\b/, reflection: /reflect/, "half-spell": /half spell/ }),
  },
};

export const POINTS = {
  taming: /\b(can|how (do|can|to)) (i |you )?(tame|charm)\b|\bbe (tamed|charmed)\b|\btam(e?able|ing)\b/,
  polymorph: /\bpoly\w* (myself |self )?in(to)? (an )?angel/,
  guardian:
    /\bwhy\b.*\b(leave|left|vanish\w*|disappear\w*|gone|abandon\w*|turn\w*|hostile|attack\w*|betray\w*)\b|\b(became|turned|went) hostile|\bconflict (later|after)/,
  gods: /\bgod (\S+ )?(sends?|summons?)\b/,
  fighting: /\b(best|good|which|what) (weapon|spell|wand)s? .*\b(against|vs|on)\b/,
  finding:
    /^where\b.*\b(found|find|appear|spawn|generated|meet|live|come from)\b|\b(appear|spawn|generated?|found|angels) in (gehennom|hell)\b/,
  renegades: /\brenegade/,
  statues: /\bstatue/,
  grudges: /\bgrudge|\b(attack|fight|hate)s? (major )?demons\b/,
  gear: /\b(sword|weapon|shield|gear|mace)s? (\S+ )?(blessed|(un)?cursed|(rust|erode)proof)\b/,
};

export const infoAsked = askedOfPage({
  named: ANGEL,
  examples: ["tell me about Angels", "what is an Angel", "Angel", "Angel facts"],
  points: POINTS,
});
