import type { Asked } from "../../src/ask/listen.ts";
import { allOf, beatitudeBefore, either, examplesOf, not, numberBy } from "../../src/ask/listen.ts";
import { askedOfPage } from "../../src/ask/page.ts";

const BALL = /crystal ?balls?|glass orb|(?<!iron )\bball\b(?! and chain)|\bscry/;

export const gazeAsked: Asked = {
  examples: examplesOf(`
    will my crystal ball explode at int 12
    chance that a crystal ball works with 16 intelligence
    is it safe to use a crystal ball
    can I look into a cursed crystal ball
    odds of failing with a blessed crystal ball
    what happens if I gaze into a glass orb
    can a crystal ball kill me at 20 hp
    should I apply my crystal ball with 3 charges
    what int do I need for a crystal ball
    crystal ball success rate as a <role>
    gazing into the Orb of Fate at int 10
    scrying with the Orb of Detection
    can I use a crystal ball while blind
    using a crystal ball while hallucinating
    what goes wrong when a crystal ball fails
  `),
  needs: [
    not(/charging|recharg/),
    either(BALL, /orb of (fate|detection).*(gaz|scry|\bint\b|intelligence)|(gaz|scry|look).*orb of (fate|detection)/),
  ],
  hears: {
    artifact: ({ text, role }) => {
      if (!/orb of (fate|detection)/.test(text)) return undefined;
      return role && !/Valkyrie|Archeologist/.test(role) ? "other" : "own";
    },
    buc: beatitudeBefore("crystal|ball|glass|orb"),
    charges: numberBy("charges?"),
    status: allOf({ blind: /(while|when|i'?m|am) blind/, hallucinating: /(while|when|i'?m|am) (hallu|tripping)/ }),
  },
  verdict: { ignores: "play uncursed paralysis confusion damage die left" },
};

export const chargeAsked: Asked = {
  examples: examplesOf(`
    can I recharge a crystal ball
    what does blessed charging do to a crystal ball
    reading a scroll of charging on my crystal ball with 2 charges
    cursed charging on a crystal ball
    how many charges does recharging a crystal ball give
    is it safe to charge my crystal ball
  `),
  needs: [BALL, /recharg|charging|\bcharge (an?|my|the|it)\b/],
  hears: {
    source: beatitudeBefore("charg|scroll|recharg"),
    buc: beatitudeBefore("crystal|ball|glass"),
    charges: numberBy("charges?"),
  },
};

export const findAsked: Asked = {
  examples: examplesOf(`
    how many charges does a new crystal ball have
    how many charges does a crystal ball start with
    what does a crystal ball come with
    chance that a random crystal ball is generated cursed
    charges in a crystal ball that I found
  `),
  needs: [BALL, not(/charging|recharg/)],
};

export const POINTS = {
  seeking:
    /\bball (\S+ ){0,2}(find|show|detect|reveal|locate)s?\b|\b(find|detect|locate) .* (with|using) (an? |my |the )?crystal/,
  breaking: /\b(break|shatter|smash|fragile)/,
  helplessness: /\bfree action\b|\bhow long\b.*\b(paraly[sz]ed|helpless|frozen)/,
  charges: /\bcharges\b.*\b(hold|at most)\b|\b(max\w*|most) charges\b/,
  using: /\bhow (do i|do you|to) (use|apply)\b/,
};

export const infoAsked = askedOfPage({
  named: /crystal ?balls?/,
  owns: "crystal",
  examples: examplesOf(`
    crystal ball
    what is a crystal ball
    what does a crystal ball do
    is a glass orb a crystal ball
    tell me about crystal balls
  `),
  points: POINTS,
});
