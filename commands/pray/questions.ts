import type { Asked } from "../../src/ask/listen.ts";
import { allOf, besideNames, either, examplesOf, firstOf, not, number, numberBy, oneOf } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { heardAltar } from "../../src/command/options/altar.ts";

const PRAYING = /\bpray/;
const NOW =
  /(?:now|currently|it's|its|it is) (?:on |at |it's |it is )?(?:turn|t :?) ?(\d+)|(?:turn|t :?) ?(\d+) now|\bnow (?:it's |it is |is )?(\d+)(?! turns)/;
const TURN = /(?<!now (?:on |at |it's |it is )?)\b(?:turn|t :?) ?(\d+)\b(?! now)|prayed (?:at|on) (\d+)\b(?! turns)/;

const numberIn = (pattern: RegExp, { rest }: Mentions): number | undefined => {
  const digits = pattern.exec(rest)?.slice(1).find(Boolean);
  return digits ? Number(digits) : undefined;
};

const neverPrayed = ({ rest }: Mentions): boolean =>
  /never prayed|(haven'?t|not) (yet )?prayed(?!.*\b(in|for|since)\b)|first (prayer|time)|start of the game|into the game|new game/.test(
    rest,
  ) ||
  (!/prayed|last prayer|since|\bago\b|gift/.test(rest) && TURN.test(rest));

/** One turn alone is the present, unless the question says that a prayer was made on it. */
function heardNow(heard: Mentions): number | undefined {
  const turns = [...heard.rest.matchAll(/\b(?:turn|t :?) ?(\d+)/g)].map((found) => Number(found[1]));
  return numberIn(NOW, heard) ?? (turns.length > 1 || neverPrayed(heard) ? turns.at(-1) : undefined);
}

/** The turns that a question gives for one event: "prayed 800 turns ago", "800 turns since my wish". */
function turnsSince(event: RegExp, other: RegExp, { rest }: Mentions): number | undefined {
  const clauses = rest.split(/ (?:[,;.?]|and|but|then) /).filter((clause) => /\d (turns|moves|ago)/.test(clause));
  const own = clauses.find((clause) => event.test(clause)) ?? clauses.find((clause) => !other.test(clause));
  const digits = /(\d+) (?:turns|moves|ago)/.exec(own ?? "")?.[1];
  return digits ? Number(digits) : undefined;
}

const WISHING = /\bwish/;
const sincePrayer = (heard: Mentions): number | undefined =>
  turnsSince(/\bpray(ed|er)/, /\bwish|kill|\bate\b|broke/, heard);
const asksWhen = ({ rest }: Mentions): boolean =>
  /how (long|many turns|soon|often)|when can/.test(rest) && !TURN.test(rest);
const asksForTheFirst = (heard: Mentions): boolean =>
  asksWhen(heard) && /\b(first|start\w*|new game)\b/.test(heard.rest) && !/\d|prayed|after my first/.test(heard.rest);
const HP_OF_MAX = /(\d+) ?(?:hp )?(?:\/|\(|(?:out )?of) ?(\d+)(?: \))?(?: (?:hp|hit points|health))?/;
const hpIn = ({ rest }: Mentions, group: number): number | undefined =>
  /\b(hp|hit points|health)\b/.test(rest) ? Number(HP_OF_MAX.exec(rest)?.[group]) || undefined : undefined;

/** The levels below the Castle (dungeon.lua). Vlad's Tower is not among them. */
const GEHENNOM = /gehennom|\bhell\b|\bvalley\b|sanctum|orcus.?town|wizard'?s tower/;

const FED = /prayed (?:for food|(?:away|off) (?:my )?hunger) (\d+) times|(\d+) (?:food|hunger) prayers/;
const heardFed = (heard: Mentions): number | undefined => numberIn(FED, { ...heard, rest: heard.text });
const ABUSED = /abused? (my )?alignment|alignment abuse/;

export const safeAsked: Asked = {
  examples: examplesOf(`
    I prayed 500 turns ago, can I pray again
    is it safe to pray after 1000 turns
    last prayer was 700 turns ago, safe
    should I pray, it has been 900 turns
    chance that my prayer works 600 turns after the last
    I prayed on turn 3000 and now it is turn 4000
    can I pray on turn 200
    I have never prayed, is it safe on turn 150
    weak from hunger and prayed 300 turns ago
    fainting, can I pray, last prayed 400 turns back
    4 hp out of 50, prayed 600 turns ago, can I pray
    low on health, is it safe to pray after 500 turns
    a <monster> is about to kill me, can I pray, last time was 700 turns ago
    how long should I wait between prayers
    how many turns until I can pray again
    how soon can I pray after a gift
    when can I pray again after being crowned
    can I pray 800 turns after my first prayer with luck 2
    my god is angry and I prayed 2000 turns ago
    can I pray in Gehennom 1000 turns after the last time
    prayed 900 turns ago and made a wish since, is it ok
    can I pray on a neutral altar, I am chaotic and prayed 1200 turns ago
  `),
  needs: [PRAYING, not(asksForTheFirst), either(sincePrayer, TURN, NOW, asksWhen, neverPrayed)],
  // Mid-fight, the command's own refusal says what it needs to know.
  lastResort: (heard) =>
    heard.monsters.length &&
    /\b(kill|attack|hitt|beat|chas)ing me\b.*\b(can|should) i pray\W*$/.test(heard.rest) &&
    !/\d/.test(heard.rest)
      ? {}
      : undefined,
  hears: {
    since: firstOf(sincePrayer, (heard) => (asksWhen(heard) ? 0 : undefined)),
    now: (heard) => (sincePrayer(heard) === undefined ? heardNow(heard) : undefined),
    turn: (heard) => (neverPrayed(heard) || sincePrayer(heard) !== undefined ? undefined : numberIn(TURN, heard)),
    after: (heard) =>
      neverPrayed(heard) ? "start" : oneOf({ gift: /\bgift/, wrath: /wrath|smit|punished by/ })(heard),
    trouble: oneOf({
      major: besideNames(
        /\bweak|faint|starv|major|low (on )?(hp|health)|near death|critical|almost dead|about to die|dying|stoning|to stone|slim(ed|ing)|strangl|lava|food ?pois|\bill\b|lycanthrop/,
      ),
      minor: /hungry|minor|\bblind|stunned|confused|hallu|punished/,
    }),
    hp: firstOf((heard) => hpIn(heard, 1), numberBy("(?<!max(?:imum)? )(?:hp|hit ?points|health)")),
    "max-hp": firstOf((heard) => hpIn(heard, 2), numberBy("max(?:imum)?(?: hp)?")),
    place: oneOf({ gehennom: besideNames(GEHENNOM) }),
    altar: heardAltar,
    wishes: firstOf(number(/(\d+) wishes/), ({ rest }) => (WISHING.test(rest) ? 1 : undefined)),
    "since-wish": (heard) => (WISHING.test(heard.rest) ? turnsSince(WISHING, /./, heard) : undefined),
    fed: heardFed,
    status: allOf({ crowned: /crowned/, demigod: /demigod/, abused: ABUSED, idol: /\bidol\b/ }),
  },
  pointsTo: (heard) => (asksWhen(heard) ? "more" : undefined),
  verdict: {
    ignores: `cure heal sacrifice timeout hungry starving major minor trouble dying stoning stone slime strangled lava food poisoning ill lycanthropy blind stunned
      confused hallucinating punished valley dead sanctum hell orcus town temple coaligned lawful luckstone level alignment record negative max game start abuse sitting`,
  },
};

const ALREADY_CROWNED =
  /\b(already|i'?m|i am|i was|been|after (being|getting)) (already |been )?crowned|\bcrowned already/;

export const boonAsked: Asked = {
  examples: examplesOf(`
    chance of being crowned with luck 12
    will I get crowned if I pray
    odds of crowning at max luck
    what can my god give me when I pray with high luck
    what boons can prayer give at luck 5
    chance of a favor from praying on my altar
    what do I get for praying in a temple with luck 8
    chance of the golden glow from a prayer
    what rewards does prayer grant with a luckstone
  `),
  needs: [
    /crown|\bboons?\b|favou?r|golden glow|\b(get|give|grant|reward|benefit)/,
    /chance|odds|likely|luck|will i|pray/,
  ],
  hears: {
    where: oneOf({ temple: /temple/, altar: /altar/ }),
    fed: heardFed,
    status: allOf({ abused: ABUSED, crowned: ALREADY_CROWNED, demigod: /demigod|killed the wizard/ }),
  },
};
