// What the variants' recordings do not cover. The expected values are from each game's pray.c and zap.c.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

const LONG_AGO = "since:90000";

test.each([
  ["brass", "since:0 hp:10 max-hp:50 level:5", "trouble", "major", "1"],
  ["unnethack", "since:0 hp:10 max-hp:50 level:5", "trouble", "major", "1"],
  ["slashthem", "since:0 hp:10 max-hp:50 level:5", "trouble", "none", "1"],
  ["dnethack", "since:0 hp:25 max-hp:50", "trouble", "major", "1"],
  ["notdnethack", "since:0 hp:26 max-hp:51", "trouble", "none", "1"],
  ["xnethack", "since:0 hp:3 status:undead", "trouble", "none", "1"],
  ["splicehack", "since:0 hp:3 status:undead", "trouble", "major", "1"],
  ["unnethack", "since:0 altar:moloch", "result", "ignored", "1"],
  ["splicehack", "since:0 altar:moloch", "result", "ignored", "1"],
  ["evilhack", "since:0 altar:moloch", "result", "too soon", "1"],
  ["unnethack", "since:0 altar:moloch status:demon", "result", "ignored", "1"],
  ["brass", "since:0 altar:moloch status:demon", "result", "refused", "1"],
  ["unnethack", `${LONG_AGO} wishes:3`, "safe", "yes", "1"],
  ["evilhack", `${LONG_AGO} wishes:3`, "safe", "no", "1"],
  ["dnethack", "since:0 luck:-1", "result", "wrath", "1"],
  ["dnethack", `${LONG_AGO} role:knight altar:lawful status:undead`, "result", "spurned", "1"],
  ["dnethack", `${LONG_AGO} role:priest race:drow alignment:chaotic status:female place:gehennom`, "safe", "yes", "1"],
  ["evilhack", `${LONG_AGO} role:infidel`, "result", "unheard", "4/5"],
  ["evilhack", `${LONG_AGO} role:infidel altar:moloch`, "result", "heard", "1"],
  ["hackem", `${LONG_AGO} role:infidel altar:lawful status:crowned`, "result", "refused", "1"],
  ["evilhack", `${LONG_AGO} role:infidel race:draugr altar:lawful status:crowned`, "result", "ignored", "1"],
  ["evilhack", "after:start since:250 trouble:minor role:caveman status:abused", "safe", "yes", "9/10"],
  ["slashthem", "after:start since:250 trouble:major role:caveman", "safe", "yes", "1"],
  ["slashthem", `${LONG_AGO} race:ghoul altar:lawful`, "result", "turned", "1/2"],
  ["slashem", `${LONG_AGO} race:vampire`, "safe", "yes", "1"],
  ["slashem", `${LONG_AGO} race:vampire altar:lawful`, "result", "turned", "1"],
])("%s, %s: %s is %s with chance %s", async (game, line, quantity, value, chance) => {
  expect((await answer(`/pray safe game:${game} ${line}`)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["safe game:evilhack since:900 role:infidel", /\nMoloch hears you only 1 time in 5.*safe with no trouble/],
  ["safe game:xnethack since:500 trouble:weak", /Weak is only minor trouble unless .* under 150/],
  ["safe game:slashthem since:500 trouble:hungry race:incantifier", /Hunger is never a trouble/],
  ["safe game:slashthem since:500", /Luck -1 to -3, anger \+1/],
  ["safe game:slashthem since:500 trouble:minor", /Assuming .*not a Caveman/],
  ["safe game:slashthem after:start since:250 trouble:minor role:caveman", /100% in 50 more turns/],
  ["safe game:unnethack since:500", /Assuming .*not a vampire/],
  ["safe game:unnethack since:500 wishes:1", /In UnNetHack a wish adds nothing/],
  ["safe game:splicehack since:500", /Assuming .*at most one meal/],
  ["safe game:dnethack since:500 place:gehennom", /^(?!.*Moloch)/s],
  ["safe game:dnethack since:500 role:binder", /Binder/],
  ["safe game:5.0.0 since:500 status:abused", /abused.*EvilHack/],
  ["safe game:evilhack since:500 status:idol role:wizard", /only an Infidel/],
  ["safe game:evilhack since:500 role:wizard alignment:unaligned", /nobody else/],
  ["safe game:brass since:500 fed:4", /Not taken into account: fed/],
  ["boon game:dnethack", /does not know prayer boons in dNetHack/],
  ["boon game:hackem role:infidel luck:6", /Moloch hears it.*Your weapons and armor cursed/s],
])("/pray %s", async (line, expected) => {
  const { text, error } = await answer(`/pray ${line}`);
  expect(error ?? text).toMatch(expected);
});

test("gifts and fed can be written inside status, as Discord has no room to list them", async () => {
  const ask = (rest: string) => answer(`/pray safe game:splicehack since:600 ${rest}`);
  expect((await ask('status:"fed 4, demigod, gifts:0"')).odds.safe).toEqual(
    (await ask("fed:4 status:demigod")).odds.safe,
  );
  expect((await ask('status:"fed 4"')).odds.safe).not.toEqual((await ask("")).odds.safe);
  expect((await ask("status:fed")).error).toContain("fed must be a whole number");
  expect((await ask('fed:2 status:"fed 3"')).error).toContain("fed is given twice");
});
