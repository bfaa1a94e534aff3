import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Store } from "../../src/store/store.ts";
import { pasted, press, slash } from "../support/discord.ts";
import { botOn, EPHEMERAL, textOf } from "./screen.ts";

const newt = (values, where) => slash("monster", { name: "newt", ...values }, where);
const USER_INSTALL = { authorizing_integration_owners: { 1: "1" } };

test("private becomes one user's default, until typed otherwise or undone", async () => {
  const send = botOn();
  await send(slash("privacy", { replies: "private" }));
  expect(await send(newt())).toMatchObject({ flags: EPHEMERAL, progress: { private: true } });
  expect((await send(newt({}, USER_INSTALL))).flags).toBe(EPHEMERAL);
  expect(await send(newt({ private: false }))).toMatchObject({ flags: undefined, progress: { private: false } });
  expect((await send(newt({}, { user: "7" }))).flags).toBeUndefined();
  await send(slash("privacy", { replies: "usual" }));
  expect((await send(newt())).flags).toBeUndefined();
});

test("it outlasts a new hero, and goes with /hero clear", async () => {
  const send = botOn();
  await send(slash("privacy", { replies: "private" }));
  await send(slash("hero set", { luck: 3, game: "3.6.7" }));
  const imported = await send(pasted("Dlvl:5 $:12 HP:33(33) Pw:12(12) AC:7 Xp:4 T:2750"));
  const shown = textOf(await send(slash("hero show")));
  expect(textOf(imported)).toContain("Imported");
  expect(shown).toContain("private by default");
  expect(shown).not.toContain("Luck");
  expect(textOf(await send(slash("hero clear")))).toContain("no longer private");
  expect((await send(newt())).flags).toBeUndefined();
});

test("it is no part of the hero", async () => {
  const pythia = new Pythia();
  await pythia.line("/privacy private");
  expect((await pythia.line("/hero show")).facts).toEqual({});
  expect((await pythia.line("/hero set level:3")).facts).toEqual({ level: 3 });
});

test.each([{ barred: "Not you." }, { hero: "twitch:1" }, { hero: false }])("%o cannot save one", async (limit) => {
  const store = new Store();
  const asker = { user: "twitch:2", ...limit };
  expect((await new Pythia({ store }).line("/privacy private", { asker })).error).toBeDefined();
  expect(await store.recall(["user:twitch:1", "user:twitch:2", "server:"])).toEqual([{}, {}, {}]);
});

test("a streamer's own default is not read, shown or deleted with their hero", async () => {
  const store = new Store();
  await store.save("user:1", { replies: "private", level: 3 });
  const ask = (line) => new Pythia({ store }).line(line, { asker: { user: "2", hero: "1" } });
  expect((await ask("/roll d6")).private).toBe(false);
  expect(JSON.stringify(await ask("/hero show"))).not.toMatch(/replies/);
  await ask("/hero clear");
  expect((await store.recall(["user:1", "channel:", "server:"]))[0]).toEqual({ replies: "private" });
});

test("when it cannot be read, a reply that others would see is private", async () => {
  const send = botOn({ recall: async () => undefined });
  expect((await send(newt({}, USER_INSTALL))).flags).toBe(EPHEMERAL);
  expect(textOf(await send(slash("privacy")))).toContain("stores only what you save");
});

test.each(["what do you store about me", "/privacy replies:private"])(
  "/ask %s tells, and saves nothing",
  async (question) => {
    const send = botOn();
    expect((await send(slash("ask", { question }))).embeds[0].title).toBe("Privacy");
    expect((await send(newt())).flags).toBeUndefined();
  },
);

test("/help leads to it", async () => {
  const send = botOn();
  expect(textOf(await send(press(await send(slash("help")), "Privacy")))).toContain("docs/privacy.md");
});
