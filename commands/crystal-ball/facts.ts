import { among, type Fact, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { CORE_GAMES, DNETHACKS, VANILLA } from "../../src/games/games.ts";
import type { Beatitude } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { ballCharges, ballInfo } from "../../src/mechanics/crystal-ball/games.ts";
import { BLAST } from "../../src/mechanics/crystal-ball/gaze.ts";
import type { BallRules, Gaze } from "../../src/mechanics/crystal-ball/rules.ts";
import { oddsOf, type Quantity } from "../../src/odds/amount.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { firstIndex } from "../../src/odds/spread.ts";
import { ends, odds, percent } from "../../src/reply/numbers.ts";
import type { Artifact } from "../../src/tables/rows.ts";
import { listed } from "../../src/words.ts";
import type { POINTS } from "./questions.ts";

const [LEAST_INT, MOST_INT] = [3, 25];
const USUAL: Gaze = { int: 18, buc: "uncursed", charges: 3, artifact: "none", search: "present", status: new Set() };

/** The least Intelligence that never fails, if any. More of it never hurts. */
export function safeInt(gazer: Gaze, rules: BallRules, buc = gazer.buc): number | undefined {
  const { artifact, status } = gazer;
  const int = firstIndex(
    MOST_INT + 1,
    (int) => int >= LEAST_INT && rules.focus({ int, buc, artifact, status }).certain,
  );
  return int > MOST_INT ? undefined : int;
}

export const artifactBalls = (game: Game): Artifact[] =>
  game.tables.artifacts().filter(({ base }) => base === "crystal ball");

const CANCELLED = {
  implodes: "A cancelled ball implodes when used, harmlessly, artifact or not.",
  uncharged: "A cancelled ball is simply empty.",
  inert: "A cancelled ball does nothing until it is charged.",
} as const;

const reach = (quantity: Quantity): string => ends(oddsOf(quantity));

function workings(game: Game): Fact<keyof typeof POINTS>[] {
  const rules = ballInfo.rulesIn(game);
  const sure = (buc: Beatitude, artifact: Gaze["artifact"] = "none"): number | undefined =>
    safeInt({ ...USUAL, artifact }, rules, buc);
  const brittle = (["blessed", "uncursed", "cursed"] as const).filter(
    (buc) => rules.brittleness({ ...USUAL, buc }).possible,
  );
  const artifactsExplode = rules.brittleness({ buc: "cursed", artifact: "other" }).possible;
  const charged = (source: Beatitude): string => reach(rules.recharge({ buc: "uncursed", charges: 3 }, source).charges);
  const thresholds = present([
    `Int ${sure("uncursed")} never fails`,
    sure("blessed") !== sure("uncursed") && `${sure("blessed")} if the ball is blessed`,
    sure("uncursed", "own") !== sure("uncursed") && `${sure("uncursed", "own")} with your own quest artifact`,
  ]);
  return [
    [
      "using",
      `Apply it to seek a class of object, monster or trap. It costs a charge, pass or fail, and cannot be used blind.`,
    ],
    [
      "intelligence",
      `${sure("uncursed") ? thresholds.join(", ") : "No Int is ever sure"}.${rules.focus({ ...USUAL, buc: "cursed" }).possible ? "" : " A cursed ball always fails."}`,
    ],
    [
      "failures",
      `A failure confuses, blinds or makes you hallucinate (${reach(rules.impairment(USUAL.int))} turns at Int ${USUAL.int}), or does nothing.`,
    ],
    [
      "exploding",
      `${brittle.length < 3 ? `Only a ball that is ${listed(brittle, "or")}` : "Even a blessed ball"} can explode on a failure, for ${reach(BLAST)} damage.${artifactsExplode ? "" : " An artifact never does."}`,
    ],
    [
      "features",
      rules.showsFeatures
        ? "Seeking a dungeon feature, such as an altar, shows the level's features."
        : "It cannot seek dungeon features, such as altars.",
    ],
    [
      "helplessness",
      rules.gazingTime
        ? `A look takes ${reach(rules.gazingTime)} turns and can be interrupted. Only hallucinating leaves you helpless.`
        : `A look leaves you helpless for ${reach(rules.trance(USUAL))} turns; an empty ball, for ${reach(rules.trance({ ...USUAL, charges: 0 }))}.`,
    ],
    [
      "hints",
      rules.landmarks.length > 0
        ? `A symbol that it cannot seek gives a hint at the depth of ${listed(rules.landmarks, "or")}.`
        : "A symbol that it cannot seek is asked for again, at no cost.",
    ],
    ["cancelling", CANCELLED[rules.whenCancelled]],
    [
      "charges",
      ballCharges.has(game) &&
        `Charging a ball with 3 charges leaves ${charged("blessed")} if blessed, ${charged("uncursed")} if uncursed and ${charged("cursed")} if cursed.`,
    ],
  ];
}

function artifactLine({ name, role, carried, invoke }: Artifact): string {
  const powers = present([carried && `carried, ${listed(carried)}`, invoke && `invoked, ${invoke}`]);
  return `${name}${role ? ` (${role})` : ""}${powers.length ? `: ${powers.join("; ")}` : ""}.`;
}

function racialOdds(game: Game): string {
  const failures = game.tables.races().map(({ name, maxIntelligence: int }) => {
    return `${name} ${percent(ballInfo.rulesIn(game).focus({ ...USUAL, int }).opposite)}`;
  });
  return `At your race's highest Int an uncursed ball still fails: ${failures.join(", ")}. A helm of brilliance helps.`;
}

export function ballFacts(game: Game): Facts<keyof typeof POINTS> {
  const is = among(game);
  const ball = ballInfo.rulesIn(game);
  const balls = game.hasOwnTables ? artifactBalls(game) : [];
  const weight = (): number => game.tables.item("crystal ball").weight;
  return {
    "where found": [
      ["finding", game.hasOwnTables && `It is ${odds(game.tables.shareOf("crystal ball"), 200n)} of random tools.`],
      [
        "charges",
        ballCharges.has(game) &&
          `A new one has ${reach(ball.newCharges)} charges; 1 in 4 is blessed and 1 in 4 cursed.`,
      ],
      ["finding", is(...VANILLA) && "General and hardware stores stock it, and 1 in 50 elven monarchs has one."],
      ["finding", is("3.6.7", "5.0.0") && "Medusa's fourth map has one under water, just south of the kraken."],
      // muse.c
      ["monsters", is(...CORE_GAMES) && "Monsters never use it."],
    ],
    "how it works": [
      ...workings(game),
      // read.c recharge
      ["recharging", is(...CORE_GAMES) && "Recharging never blows it up, however often you do it."],
      is("5.0.0") && "A successful gaze identifies it. Escaping the prompt is free.",
      // detect.c use_crystal_ball
      [
        "the check",
        is(...CORE_GAMES) && "Luck, confusion and stunning do not change the Int check. A helm of brilliance counts.",
      ],
      ["conducts", is(...CORE_GAMES) && "Gazing breaks no conduct, so it suits illiterate play."],
      ["helplessness", is(...CORE_GAMES) && "Free action does not shorten the helpless turns."],
      // dothrow.c breaktest
      [
        "breaking",
        is("3.4.3", "3.6.7", "slashem") &&
          "Thrown at a hard floor, it breaks 99% of the time, unless it is an artifact.",
      ],
      [
        "breaking",
        is("5.0.0") &&
          "Thrown, kicked or dropped from a height, it breaks 99% of the time; 67% inside a non-magical container.",
      ],
      ["features", is("3.4.3", "3.6.7") && "The symbol _ finds iron chains, not altars."],
    ],
    artifacts: [
      ...balls.map((artifact) => ["artifacts", artifactLine(artifact)] as const),
      ["artifacts", game.hasOwnTables && !balls.length && "No artifact here is a crystal ball."],
      is(...CORE_GAMES) && "The Palantir of Westernesse is in the source, but switched off.",
      [
        "breaking",
        is("5.0.0") && "Artifact balls never explode or break, and a quest artifact resists 4 item curses in 5.",
      ],
      is(...DNETHACKS) && "The Palantir is an elven quest artifact; the five Crystals lie in the Chaos Quest.",
      is("xnethack") &&
        "Invoking Itlachiayaque is a gaze with no Int check and no charge spent; cursed, it shows only fog.",
    ],
    tactics: [
      `Gaze only with a known blessing or curse, over ${highest(BLAST.odds())} HP, nothing hostile near, and a unicorn horn at hand.`,
      ["intelligence", is(...VANILLA) && racialOdds(game)],
      ["seeking", "Seek ^ for magic portals and $ for vaults. Mimics do not fool it."],
      [
        "seeking",
        is("5.0.0") && "Seek ^ for the vibrating square too; the Orb of Fate can then level teleport you onward.",
      ],
      ["recharging", is(...VANILLA) && "A Tourist's Express Card keeps it charged."],
      ["markers", is(...VANILLA) && "As a magical tool, it is good polymorph fodder for a magic marker."],
      is("5.0.0") && "It is heavy and fragile: mind the stairs while punished, and levitation.",
    ],
    "in this game": [
      is("slashem") && "Gazing and charging are as in 3.4.3, but new balls are rarer and hold more.",
      [
        "markers",
        is("slashem") &&
          "Upgrading (a gain level dip, or a gnome's tinker technique) turns it into a magic marker with the same charges. A marker turned back keeps the lower of its charges and 3 to 12, not the wiki's 10 to 12.",
      ],
      is("slashem") &&
        "Lethe water spares its charges, as it does a bag of tricks, camera or tinning kit, but not its blessing.",
      is("slashem") && "The other glass orbs of its forerunners (750 zm, weight 75) are switched off.",
      is("brass") && "It fails 1 time in Int, or 1 in twice Int for a Wizard; the wiki says that it is as in 3.4.3.",
      is("brass") &&
        `The orbs of charging, destruction and maintenance look the same and also weigh ${weight()}, but cost 750 zm.`,
      is(...DNETHACKS) &&
        `It weighs only ${weight()}. Unlike what the wiki says, blessing eases the check and cuts the helpless turns to ${reach(ball.trance({ ...USUAL, buc: "blessed" }))}.`,
      is("notdnethack", "notnotdnethack") && "An upgrade kit resizes it.",
      is("xnethack") &&
        "Blessing adds 5 to Int for the check and a curse takes 5 off. Uncursed charging adds 5 to 9, not the wiki's 6 to 10.",
      [
        "helplessness",
        is("hackem") &&
          `Free action cuts the helpless turns to ${reach(ball.trance({ ...USUAL, status: new Set(["free-action"]) }))}.`,
      ],
      is("unnethack") && "Blessing eases the check, which 3.4.3 does not have.",
      is("splicehack") && "It works as in NetHack 5.0.0.",
      is("evilhack") && "It works as in NetHack 3.6.7, with two more places to hint at.",
      is("slashthem", "slex") && "Its impairments last half as long as in SLASH'EM.",
      is("slex") &&
        "Even an artifact ball can explode, in 1 failure out of 500. Charging differs too, and is not covered.",
    ],
  };
}
