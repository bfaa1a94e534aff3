import type { Asked } from "../../src/ask/listen.ts";
import { allOf, beatitudeBefore, either, examplesOf, firstOf, not, numberBy, oneOf } from "../../src/ask/listen.ts";
import { askedOfPage } from "../../src/ask/page.ts";

const BALL = /crystal ?balls?|glass orb|(?<!iron )\bball\b(?! and chain)|\bscry/;
/** The odds of a gaze answer no question that only names the ball. */
const GAZING =
  /\d|\b(us(e|ed|ing)|appl|gaz|scry|look(?!s? like)|peer|star(e|ing)|tr(y|ied)|work|succe|fail|wrong|explo|blow|kill|hurt|safe|danger|risk|chance|odds|likely|reliab|int\b|intell|happen|blessed|cursed|uncursed|empty|cancelled)/;
const HOW_OFTEN =
  /\bhow (many times|often)\b.*charg|\bovercharg|\b(recharg\w+|charging)\b.*\b(limit|explode|blow)|\b(explode|blow)\b.*\brecharg/;

const spentOrCancelled = oneOf({
  "-1": /\bcancell?ed\b/,
  "0": ({ full }) => /\b(empty|uncharged|(out of|no|without( any)?) charges)\b/.test(full),
});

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
    what happens when a crystal ball runs out of charges
    can the Orb of Fate explode when I look into it
  `),
  needs: [
    not(/charging|recharg/),
    GAZING,
    either(
      BALL,
      /orb of (fate|detection).*(gaz|scry|look|explod|blow|\bint\b|intelligence)|(gaz|scry|look).*orb of (fate|detection)/,
    ),
  ],
  hears: {
    artifact: ({ artifacts, role }) => {
      const orb = artifacts.find(({ row }) => row.base === "crystal ball")?.row;
      return orb && (orb.quest && (role ?? orb.role) === orb.role ? "own" : "other");
    },
    buc: beatitudeBefore("crystal|ball|glass|orb"),
    charges: firstOf(numberBy("charges?"), spentOrCancelled),
    status: allOf({
      blind: /(while|when|i'?m|am) blind/,
      hallucinating: /(while|when|i'?m|am) (hallu|tripping)/,
      "half-physical": /\bhalf physical/,
      "free-action": /\bfree action/,
      wizard: ({ role }) => role === "Wizard",
    }),
  },
  pointsTo: oneOf({ explode: /explod|blow/, safe: /\b(what|which|how much) (int|intelligence)\b/ }),
  verdict: { ignores: "play uncursed paralysis confusion damage die left cancelled empty uncharged" },
};

export const chargeAsked: Asked = {
  examples: examplesOf(`
    can I recharge a crystal ball
    what does blessed charging do to a crystal ball
    reading a scroll of charging on my crystal ball with 2 charges
    cursed charging on a crystal ball
    how many charges does recharging a crystal ball give
    is it safe to charge my crystal ball
    does charging uncurse a crystal ball
  `),
  needs: [BALL, /recharg|charging|\bcharge (an?|my|the|it)\b/, not(HOW_OFTEN)],
  hears: {
    source: beatitudeBefore("charg|scroll|recharg"),
    buc: firstOf(oneOf({ cursed: /\buncurses?\b/ }), beatitudeBefore("crystal|ball|glass")),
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
  needs: [
    BALL,
    not(/charging|recharg/),
    not(/\bwith (an? )?(crystal|glass)/),
    /\bcharges\b|cursed|blessed|\b(comes?|starts?) with|generated/,
  ],
};

const SEEKS =
  /\bballs? (\S+ ){0,2}(find|show|detect|reveal|locate|see)s?\b|\b(find|detect|locate|search for|see) .*(with|using) (an? |my |the )?crystal/;

export const POINTS = {
  conducts: /\b(conducts?|illiterate|pacifist)\b/,
  features: new RegExp(`(?=.*\\b(altar|fountain|throne|sink|stair|feature))(?=.*(${SEEKS.source}))`),
  seeking:
    /\b(portals?|vaults?|vibrating|mimics?|useful|useless|any good|good for|worth (carrying|keeping|using|it))\b/,
  finding:
    /\bwhere\b(?!.*\b(with|using)\b)|\bhow (common|rare)\b|\bhow (do i|to) (find|get) (an? )?crystal|\belven ?(king|queen|monarch)/,
  artifacts: /\b(which|what|any) artifacts?\b|\bartifact crystal balls\b/,
  monsters: /\bmonsters? (ever )?(use|apply)\b/,
  intelligence: /\b(what|which|how much|how high|minimum) (an? )?(int|intelligence)\b(?!.*\b(cursed|orb|as an?)\b)/,
  recharging: HOW_OFTEN,
  exploding: /^(can|do|does) (?!my\b).*\b(explode|blow up)\b/,
  "the check": /\b(while|when|if i'?m|if i am) (confused|stunned)\b|\b(luck|brilliance) (affect|help|matter|count)/,
  failures: /\b(blind|confuse) (me|you)\b|\bmake (me|you) (hallu|blind|confused)|\bside effects?\b/,
  hints: /\bhints?\b|\b(find|locate|show me) (the )?(medusa'?s|castle|oracle|delphi|wizard'?s tower)/,
  cancelling: /\bcancel(s|l?ing|lation)?\b/,
  markers: /\b(markers?|polymorph\w*|polypil\w+|upgrad\w+|tinker\w*)\b/,
  breaking: /\b(break|shatter|smash|fragile|kick|throw)/,
  helplessness: /\bfree action\b|\b(paraly[sz]\w+|helpless|frozen|immobil\w+)\b/,
  charges: /\bcharges\b.*\b(hold|at most)\b|\b(max\w*|most) (number of )?charges\b/,
  using: new RegExp(`\\bhow (do i|do you|to) (use|apply)\\b|\\b(use|cost|spend)s? (up )?a charge|${SEEKS.source}`),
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
    how are crystal balls different
    how many times can I recharge a crystal ball
    can overcharging make a crystal ball explode
  `),
  points: POINTS,
});
