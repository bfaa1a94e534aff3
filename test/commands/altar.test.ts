// What the recordings do not cover.

import { expect, test } from "vitest";
import { sceneOf } from "../../commands/sacrifice/scene.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { gameById } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";
import { range } from "../../src/lists.ts";
import { LISTED } from "../../src/mechanics/altar/waits.ts";
import { canPray } from "../../src/mechanics/gods/standing.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import { Amount } from "../../src/odds/amount.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { sum } from "../support/statistics.ts";

test.each([
  ["/altar difficulty:12", "offerings", "1", "0.16666666666667"],
  ["/altar goal:mollify difficulty:7 anger:3", "offerings", "3", "1"],
  ["/altar goal:mollify difficulty:7", "offerings", "0", "1"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/altar goal:Grayswandir difficulty:5 alignment:lawful", /too weak for Grayswandir; it takes difficulty 9/],
  ["/altar goal:Grayswandir difficulty:12", /only a lawful god/],
  ["/altar goal:Excalibur difficulty:12", /never a sacrifice gift/],
  ["/altar goal:mollify difficulty:5 anger:1 alignment:chaotic", /takes difficulty 11/],
  ["/altar goal:pray difficulty:2 luckstone:cursed", /outweigh your cursed luckstone; it takes difficulty 4/],
  ["/altar game:evilhack difficulty:9 status:cracked", /Never: a cracked altar/],
  ["/altar game:evilhack difficulty:9 level:3", /gifts start at level 4/],
  ["/altar game:evilhack difficulty:9 role:wizard goal:Frost Brand", /cannot plan.*cracks after giving one/],
  ["/altar game:splicehack difficulty:9 role:wizard goal:Frost Brand", /cannot plan.*each minion/],
  ["/altar game:splicehack difficulty:9 alignment:chaotic", /can crash/],
  ["/altar game:dnethack difficulty:9 role:wizard goal:Frost Brand", /cannot plan.*which one it was/],
  ["/altar game:dnethack difficulty:9 goal:pray luckstone:cursed", /cannot plan.*Drop the stone/],
  ["/altar game:dnethack difficulty:9 goal:pray race:vampire", /cannot plan.*vampire's prayer/],
  ["/altar game:slashthem difficulty:9 goal:pray role:caveman luckstone:cursed", /cannot plan.*overlook/],
  ["/altar game:hackem difficulty:2 goal:pray role:wizard luckstone:cursed", /already safe/],
  ["/altar game:hackem difficulty:9 goal:mollify role:infidel anger:1", /takes difficulty 15/],
  ["/altar game:brass difficulty:4 goal:pray luckstone:cursed", /cannot plan.*enchant/],
  ["/altar game:brass difficulty:1 eaten:50", /Never: this corpse is too weak/],
  ["/altar game:unnethack difficulty:9 status:cracked", /means nothing/],
  ["/altar monster:watchman", /your own race/],
  ["/altar difficulty:12 game:3.6.7", /within 7 corpses; 90% within 22.*Average: 10 corpses/s],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  "goal:Frost Brand difficulty:14 role:wizard",
  "goal:Vorpal Blade difficulty:30 game:3.4.3 role:valkyrie anger:4 luck:-5",
  "goal:pray monster:black unicorn luckstone:cursed record:-3 game:slashem",
])("the planner agrees with camps played through the whole rule: %s", async (options) => {
  const pythia = new Pythia();
  const planned = Object.entries((await answer(`/altar ${options}`)).odds.offerings);
  const camps = await Promise.all(range(1, 400).map((seed) => pythia.line(`/altar ${options} seed:${seed}`)));
  const length = (offerings) => (offerings === "more" ? LISTED + 1 : Number(offerings));
  const lengths = camps.map(({ roll }) => length(roll.values.offerings));
  const mean = sum(lengths) / lengths.length;
  const error = Math.sqrt(sum(lengths.map((n) => (n - mean) ** 2))) / lengths.length;
  const expected = sum(planned.map(([offerings, chance]) => length(offerings) * Number(chance)));
  expect(Math.abs(mean - expected)).toBeLessThan(4 * error + 0.05);
});

/** Carries the state itself, so that it shares only the sacrifice rule with the planner. */
function campLength(goal, start, rules, dice) {
  let now = start;
  for (let made = 1; made <= LISTED; made++) {
    const { verdict, values } = rules.offer(now, rules, dice);
    const given = verdict === "artifact" ? [values.gift] : [];
    const gained = [values.cracked === "yes" && "cracked", values.gift === "minion" && "has-pet"].filter(Boolean);
    const lifted = now.giftPool.find(({ name }) => name === given[0])?.sameSkillAs ?? [];
    now = {
      ...now,
      ...{ luck: values.luck, anger: values.anger, record: values.record },
      timeout: values.timeout instanceof Amount ? dice.pick(values.timeout.odds()) : values.timeout,
      gifts: values.gifts ?? now.gifts + given.length,
      artifacts: { count: now.artifacts.count + given.length, names: [...now.artifacts.names, ...given] },
      unrestricted: [...(now.unrestricted ?? []), ...lifted],
      status: new Set([...now.status, ...gained]),
    };
    const met = { gift: given.length > 0, mollify: now.anger === 0, pray: canPray(now, "dungeon") };
    if (met[goal] ?? given[0] === goal) return made;
  }
  return LISTED + 1;
}

const USUAL = { difficulty: 20, luck: 0, luckstone: "none", anger: 0, record: 10, timeout: 0, level: 10, gifts: 0 };
const CURSED = { difficulty: 5, luckstone: "cursed", luck: -2 };

test.each([
  ["slashthem", "pray", "wizard", CURSED],
  ["xnethack", "Frost Brand", "wizard", {}],
  ["evilhack", "gift", "tourist", { level: 4, difficulty: 9 }],
  ["evilhack", "pray", "wizard", CURSED],
  ["evilhack", "mollify", "infidel", { anger: 3 }],
  ["hackem", "gift", "infidel", { luck: -4, gifts: 1, timeout: 900 }],
  ["splicehack", "gift", "wizard", { gifts: 3 }],
  ["splicehack", "pray", "wizard", CURSED],
  ["unnethack", "Frost Brand", "wizard", { difficulty: 40 }],
  ["dnethack", "gift", "wizard", { luck: -3, gifts: 2, record: -30 }],
  ["notdnethack", "Magicbane", "wizard", {}],
  ["notnotdnethack", "pray", "wizard", { luck: -5, anger: 2, timeout: 700 }],
  ["brass", "gift", "wizard", { difficulty: 2 }],
  ["brass", "Magicbane", "wizard", {}],
])("in %s the plan for %s agrees with whole camps of a %s", async (id, goal, role, changes) => {
  const asked = { ...USUAL, ...changes };
  const options = Object.entries({ game: id, goal, role, ...asked }).map((pair) => pair.join(":"));
  const planned = Object.entries((await answer(`/altar ${options.join(" ")}`)).odds.offerings);
  const game = gameById(id);
  const rules = offerings.rulesIn(game);
  const question = { ...asked, role: game.tables.roles().find((row) => row.id === role), eaten: 0, status: new Set() };
  const { offering } = sceneOf(question, { game, rules, caveat: () => {} });
  const dice = new SeededDice(id);
  const lengths = range(1, goal === "gift" ? 2000 : 400).map(() => campLength(goal, offering, rules, dice));
  const mean = sum(lengths) / lengths.length;
  const error = Math.sqrt(sum(lengths.map((n) => (n - mean) ** 2))) / lengths.length;
  const expected = sum(planned.map(([n, chance]) => (n === "more" ? LISTED + 1 : Number(n)) * Number(chance)));
  expect(Math.abs(mean - expected)).toBeLessThan(4 * error + 0.05);
});

test.each(["3.4.3", "5.0.0", "slashthem", "evilhack", "dnethack", "brass"])(
  "in %s, the corpses that a deep debt is planned to take are those that playing it takes",
  async (game) => {
    const line = `/altar goal:pray difficulty:9 record:-1234 timeout:4321 anger:1 game:${game}`;
    const { odds, roll } = await answer(`${line} seed:1`);
    expect(roll.values.offerings).toBeGreaterThan(150);
    expect(odds.offerings).toEqual({ [roll.values.offerings]: "1" });
  },
);

test.each(["how many troll corpses for a gift as a ranger", "how many doppelganger corpses until I get a gift"])(
  "%s: nobody is angry",
  async (question) => {
    const { command } = await answer(`/ask ${question}`);
    expect(command).toMatch(/^\/altar goal:gift(?!.*anger:[^0])/);
  },
);
