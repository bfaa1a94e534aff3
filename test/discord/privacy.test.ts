// Who sees a reply, and whose settings decide it.
import { pino } from "pino";
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { Store } from "../../src/store/store.ts";
import { choose, controlsIn, interaction, slash } from "../support/discord.ts";

const EPHEMERAL = 64;
const CHANNEL = "300000000000000003";
const MANAGER = { permissions: "32" };
const silent = pino({ level: "silent" });

function botOn(store = new Store()) {
  const handler = new Handler(new Pythia({ store }), silent);
  return async (payload, progress = { private: false }) => (await handler.respond(payload, progress)).body.data;
}

const newt = (where) => slash("monster", { name: "newt" }, where);
const under = (type) => ({ channel: { id: "77", type, parent_id: CHANNEL } });
const gameOf = ({ embeds }) => /\d\.\d\.\d/.exec(embeds[0].footer.text)[0];

test.each([10, 11, 12])("a thread of type %i follows and sets its channel", async (type) => {
  const send = botOn();
  await send(slash("settings", { scope: "channel", replies: "private" }, MANAGER));
  expect((await send(newt(under(type)))).flags).toBe(EPHEMERAL);
  await send(slash("settings", { scope: "channel", game: "3.6.7" }, { ...MANAGER, ...under(type) }));
  expect(gameOf(await send(newt()))).toBe("3.6.7");
});

test("a channel does not follow its category", async () => {
  const send = botOn();
  await send(slash("settings", { scope: "channel", replies: "private" }, MANAGER));
  expect((await send(newt(under(0)))).flags).toBeUndefined();
});

test("what an earlier release saved for a thread holds until it is reset there", async () => {
  const store = new Store();
  const send = botOn(store);
  await store.save("channel:77", { replies: "private" });
  await store.save(`channel:${CHANNEL}`, { game: "3.4.3" });
  const before = await send(newt(under(11)));
  await send(slash("settings", { scope: "channel", reset: true }, { ...MANAGER, ...under(11) }));
  const after = await send(newt(under(11)));
  expect([before.flags, gameOf(before), after.flags, gameOf(after)]).toEqual([EPHEMERAL, "3.4.3", undefined, "3.4.3"]);
});

test("settings that cannot be read mean private, unless the asker says otherwise or there is no server", async () => {
  const send = botOn({ recall: async () => undefined });
  const progress = { private: false };
  expect((await send(newt(), progress)).flags).toBe(EPHEMERAL);
  expect(progress.private).toBe(true);
  expect((await send(slash("monster", { name: "newt", private: false }))).flags).toBeUndefined();
  expect((await send(newt({ guild_id: undefined, member: undefined, user: { id: "1" } }))).flags).toBeUndefined();
});

test.each([true, false])("a menu's choice is deferred as its question's private:%s says", async (privately) => {
  const send = botOn();
  await send(slash("settings", { replies: privately ? "public" : "private" }, MANAGER));
  const refusal = await send(slash("sacrifice", { monster: "dragon", private: privately }));
  const progress = { private: false };
  const { flags } = await send(choose(refusal, "red dragon"), progress);
  expect([progress.private, flags === EPHEMERAL]).toEqual([privately, privately]);
});

test.each([
  ["can I eat a newt private:true", EPHEMERAL],
  ["/eat monster:newt private:true", EPHEMERAL],
  ["what does reflection stop? Private = yes", EPHEMERAL],
  ["can I eat a newt private:false", undefined],
])("privacy counts among the words of a question too: %s", async (question, flags) => {
  const progress = { private: false };
  const reply = await botOn()(slash("ask", { question }), progress);
  expect([reply.flags, progress.private]).toEqual([flags, flags === EPHEMERAL]);
  expect(reply.embeds[0].title).toMatch(/newt|reflection/i);
});

test("a menu that is reached by a private reply's button is private too", async () => {
  const send = botOn();
  const message = { flags: EPHEMERAL, embeds: [] };
  const refusal = await send(interaction(3, { custom_id: "1|ask||/sacrifice monster:dragon" }, { message }));
  expect((await send(choose(refusal, "red dragon"))).flags).toBe(EPHEMERAL);
});

const [SEND, EXTERNAL_APPS] = [1n << 11n, 1n << 50n];

test.each([
  [SEND | EXTERNAL_APPS, undefined],
  [8n, undefined],
  [SEND, "Use External Apps"],
  [EXTERNAL_APPS, "Send Messages"],
])("under a user install with permissions %s, Share lacks %s", async (bits, lacking) => {
  const send = botOn();
  const where = { permissions: String(bits), authorizing_integration_owners: { 1: "1" } };
  const message = await send(slash("monster", { name: "newt", private: true }, where));
  const shared = await send(interaction(3, { custom_id: "1|share" }, { message, ...where }));
  expect(controlsIn(message).some(({ label }) => label === "Share")).toBe(!lacking);
  expect(shared.flags).toBe(lacking && EPHEMERAL);
  expect(shared.embeds[0].description).toContain(lacking ?? message.embeds[0].description);
});
