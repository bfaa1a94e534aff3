import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { toAnswer } from "../../src/reply/answer.ts";

async function after(...lines) {
  const pythia = new Pythia();
  const last = lines.pop();
  for (const line of lines) expect((await pythia.line(line)).error, line).toBeUndefined();
  return toAnswer(await pythia.line(last));
}

test.each([
  ["level:7", "/sacrifice difficulty:9 level:2", /level:2/],
  ["level:22", "/angel missile", /level:14/],
  ["luck:2 luckstone:cursed", "/wish item:dagger", /luck:-1/],
  ["game:slashem role:rogue", "/price quote item:dagger", /status:rogue/],
  ["game:slashem role:rogue", "/price quote item:dagger status:angry", /status:angry,rogue/],
  ["game:slashem role:rogue", "/price quote item:dagger status:none", /status:none/],
  ["role:tourist level:14", "/price table class:wand", /status:sucker/],
  ["role:tourist level:15", "/price table class:wand", /status:none/],
  ["role:monk level:3", "/eat monster:newt", /status:sleep,poison,speed/],
  ["role:monk level:2", "/eat monster:newt", /status:sleep,speed/],
  ["race:elf level:5", "/eat monster:newt race:human", /^(?!.*sleep)/],
  ["wearing:ring of poison resistance strength:18/50", "/eat monster:kobold", /strength:18\/50 status:poison-gear/],
  ["wearing:gdsm hp:30", "/angel missile", /hp:30 status:magic-resistance/],
  ["weapon:Grayswandir", "/hallucination quaff", /status:resistant/],
  ["wearing:Hawaiian shirt", "/price quote item:dagger", /status:sucker/],
  ["wearing:Hawaiian shirt, leather armor", "/price quote item:dagger", /^(?!.*sucker)/],
  ["role:caveman", "/eat monster:dog", /status:caveman/],
  ["artifacts:Sunsword,Sting", "/angel spawn", /existing:sunsword/],
  ["turn:900", "/pray safe since:300", /since:300(?!.*now)/],
  ["turn:900", "/pray safe turn:100", /since:800/],
  ["level:9 int:12", "/roll dice:2d6", /^\/roll dice:2d6 game/],
  ["role:wizard", "/ask question:odds of a gift from a troll sacrifice", /role:Wizard/],
])("a hero with %s makes %s into %s", async (hero, line, pattern) => {
  expect((await after(`/hero set ${hero}`, line)).command).toMatch(pattern);
});

test.each([
  ["game:slashem role:necromancer", "/sacrifice difficulty:9 game:5.0.0", "role (Necromancer)"],
  ["role:valkyrie race:dwarf alignment:lawful", "/sacrifice difficulty:9 alignment:chaotic", "race (dwarf)"],
  ["role:wizard race:elf alignment:chaotic", "/altar difficulty:9 role:knight", "alignment (chaotic)"],
  ["turn:100", "/sacrifice difficulty:9 record:30", "turn (100)"],
  ["game:slashem artifacts:Houchou", "/wish item:Sting game:3.4.3", "artifacts (Houchou)"],
])("a hero with %s does not stop %s", async (hero, line, dropped) => {
  expect(await after(`/hero set ${hero}`, line)).toMatchObject({
    ok: true,
    text: expect.stringContaining(`${dropped} does not fit`),
  });
});

test.each([
  ["luckstone:cursed", "/pray boon", "luckstone"],
  ["game:slashem race:vampire", "/eat monster:newt", "race"],
])("a hero with %s is refused %s, not answered as someone else", async (hero, line, option) => {
  expect((await after(`/hero set ${hero}`, line)).error).toContain(`The ${option} is your saved hero's`);
});

test("a status line from before the saved prayer is a new game", async () => {
  const { facts } = await after(
    "/hero prayed turn:4600",
    "/hero set status-line:Ann the Digger the Necromancer St:9 In:18 Ch:8 Chaotic HD:5 T:20",
  );
  expect(facts).toEqual({ role: "Wizard", strength: "9", int: 18, charisma: 8, alignment: "chaotic", turn: 20 });
});

test.each(["status-line:hello", "status-line:Xp:99", "role:knight race:orc", ""])(
  "/hero set %s is refused and saves nothing",
  async (options) => {
    const pythia = new Pythia();
    expect((await pythia.line(`/hero set ${options}`)).error).toBeDefined();
    expect((await pythia.line("/hero show")).facts).toEqual({});
  },
);

test("a button asks the same question whoever presses it, whatever their hero", async () => {
  const pythia = new Pythia();
  await pythia.line("/hero set role:wizard");
  await pythia.line("/hero set level:1", { asker: { user: "other" } });
  const [{ line, verb }] = (await pythia.line("/sacrifice difficulty:9")).actions;
  const { odds } = toAnswer(await pythia.line(line, { verb, asker: { user: "other" } }));
  expect(odds.gift.Magicbane).toBe("1/6");
});

test.each([
  ["how fast is a soldier ant", "Soldier ant"],
  ["roll 2d6", "Roll: 2d6"],
  ["wish for Mjollnir with 4 artifacts around?", "Wishing for blessed +2 Mjollnir"],
  ["sacrifice difficulty:99", "Cannot answer /sacrifice"],
])("in the console, %s is %s", async (line, title) => {
  expect((await new Pythia().anything(line)).title).toBe(title);
});
