import { DiscordAPIError } from "discord.js";
import { afterEach, describe, expect, test, vi } from "vitest";
import { deliver, PATIENCE_MS } from "../../src/discord/deliver.ts";
import { stowedIn } from "../../src/discord/stow.ts";
import { trailLines } from "../../src/discord/trail.ts";
import { choose, interaction, press, slash } from "../support/discord.ts";
import { botOn, EPHEMERAL, handlerOn, labelsOf, POSTED, textOf, UPDATED } from "./screen.ts";

const send = botOn();
const secret = (name, values) => send(slash(name, { ...values, private: true }));
const seen = ({ embeds, components }) => ({ embeds, components });

afterEach(() => vi.useRealTimers());

describe("on a private reply", () => {
  test.each(["Roll it", "Chart", "Compare games"])("%s changes it in place, and Back restores it", async (label) => {
    const first = await secret("sacrifice", { difficulty: 12 });
    const next = await send(press(first, label));
    const again = await send(press(next, "Back"));
    expect([next.how, next.progress.inPlace, again.how]).toEqual([UPDATED, true, UPDATED]);
    expect(textOf(next)).not.toBe(textOf(first));
    expect(seen(again)).toEqual(seen(first));
    expect([next.attachments.length, again.attachments]).toEqual([Number(label === "Chart"), []]);
  });

  test.each([
    ["the command", "what are my excalibur odds at level 7", "Understood as"],
    ["the line that was asked for", "what is the weight of a troll", "weight 800"],
    [
      "a caveat and a hero",
      "Dlvl:5 $:0 HP:40(40) Pw:5(5) AC:4 Xp:6/400 T:3000 can I dip for excalibur",
      "stands in for",
    ],
  ])("Back keeps what a plain question added to its answer: %s", async (_, question, words) => {
    const first = await secret("ask", { question });
    const again = await send(press(await send(press(first, "Compare games")), "Back"));
    expect(textOf(first)).toContain(words);
    expect(seen(again)).toEqual(seen(first));
  });

  test("a menu does too", async () => {
    const first = await send(slash("help"));
    const next = await send(choose(first, "roll"));
    expect([next.how, next.embeds[0].title]).toEqual([UPDATED, "Help: /roll"]);
    const again = await send(press(next, "Back"));
    expect([again.embeds, labelsOf(again)]).toEqual([first.embeds, labelsOf(first)]);
  });

  test.each([{}, { seed: "mine" }])("Back gives the very same roll, and says whose seed it is: %o", async (seed) => {
    const first = await secret("roll", { dice: "1d10000", ...seed });
    expect(seen(await send(press(await send(press(first, "Roll again")), "Back")))).toEqual(seen(first));
  });

  test("Back reaches the first reply after many steps", async () => {
    const first = await secret("sacrifice", { difficulty: 12 });
    let message = await send(press(first, "Roll it"));
    for (let i = 0; i < 30; i++) message = await send(press(message, "Roll again"));
    expect(message.embeds[0].url.length).toBeLessThanOrEqual(2048);
    while (labelsOf(message).includes("Back")) message = await send(press(message, "Back"));
    expect(seen(message)).toEqual(seen(first));
  });

  test("a trail that is short of room keeps its ends", () => {
    const behind = [..."abcde"].map((letter) => ({ kind: "ask", line: `/${letter.repeat(500)}` }));
    expect(trailLines({ behind }, []).map((line) => line.at(-1))).toEqual(["a", "e"]);
  });

  test("a trail that is short of room gives up its readings before any step", () => {
    const step = { kind: "ask", line: "/a", reading: { understood: "/a", caveats: ["b".repeat(2000)] } };
    expect(trailLines({ here: step, behind: [step] }, [])).toEqual(["=ask|/a", "<ask|/a"]);
  });

  test("a refusal leaves it standing, and Back returns to a refusal's own buttons", async () => {
    const message = await secret("monster", { name: "newt" });
    const refused = await send(interaction(3, { custom_id: "1|chart||/monster name:newt" }, { message }));
    expect([refused.how, refused.flags]).toEqual([POSTED, EPHEMERAL]);
    const unsure = await send(slash("ask", { question: "I prayed 900 turns ago and kicked a sink, can I pray" }));
    const answered = await send(press(unsure, "/pray safe"));
    expect(answered.how).toBe(UPDATED);
    expect(textOf(await send(press(answered, "Back")))).toBe(textOf(unsure));
  });

  test("the choice that finishes a private question replaces its refusal", async () => {
    const picked = await send(choose(await secret("sacrifice", { monster: "unicorn" }), "black unicorn"));
    expect([picked.how, picked.embeds[0].title]).toEqual([UPDATED, expect.stringContaining("black unicorn")]);
  });

  test("one from an earlier release, which holds no way back, is left standing", async () => {
    const message = { flags: EPHEMERAL, embeds: [{ title: "Newt" }] };
    const next = await send(interaction(3, { custom_id: "1|compare||/monster name:newt" }, { message }));
    expect([next.how, next.flags]).toEqual([POSTED, EPHEMERAL]);
  });

  test("a forged Back saves nothing", async () => {
    const message = { flags: EPHEMERAL, embeds: [{ footer: { text: "↻ <ask|/hero set level:9" } }] };
    expect(textOf(await send(interaction(3, { custom_id: "1|back" }, { message })))).toContain("out of date");
  });

  test("a late chart is deferred as an update, and its edit carries the picture", async () => {
    const pressed = press(await secret("roll", { dice: "3d6" }), "Chart");
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const [rest, acknowledge] = [{ patch: vi.fn() }, vi.fn()];
    const respond = async (...args) => {
      const response = await handlerOn().respond(...args);
      await vi.advanceTimersByTimeAsync(PATIENCE_MS);
      return response;
    };
    await deliver(pressed, { respond }, rest, acknowledge);
    expect(acknowledge.mock.calls).toEqual([[{ type: 6 }]]);
    expect(rest.patch.mock.calls).toMatchObject([
      [expect.any(String), { body: { attachments: [{ id: 0 }] }, files: [{ name: "chart.png" }] }],
    ]);
  });
});

test("on a public reply, a follow-up opens in private and a roll is posted", async () => {
  const first = await send(slash("sacrifice", { difficulty: 12, private: false }));
  const compared = await send(press(first, "Compare games"));
  const rolled = await send(press(first, "Roll it"));
  expect([compared.how, compared.flags, compared.progress.private]).toEqual([POSTED, EPHEMERAL, true]);
  expect(labelsOf(compared)).toContain("Share");
  expect([rolled.how, rolled.flags, rolled.progress.private]).toEqual([POSTED, undefined, false]);
});

test("a shared copy holds nothing of the way that led to it", async () => {
  const compared = await send(press(await secret("sacrifice", { difficulty: 12 }), "Compare games"));
  const shared = await send(press(compared, "Share"));
  expect(stowedIn(compared.embeds[0])).toHaveLength(2);
  expect([stowedIn(shared.embeds[0]), labelsOf(shared)]).toEqual([[], ["Details", "Delete"]]);
});

test("a private chart is shared with the same picture", async () => {
  const chart = await send(press(await send(slash("roll", { dice: "20d20" })), "Chart"));
  const shared = await send(press(chart, "Share", { user: "42" }));
  expect([chart.flags, shared.flags, shared.content]).toEqual([EPHEMERAL, undefined, "Shared by <@42>"]);
  expect(Buffer.compare(shared.files[0].data, chart.files[0].data)).toBe(0);
  expect([shared.embeds[0].image.url, labelsOf(shared)]).toEqual(["attachment://chart.png", ["Delete"]]);
});

describe("Delete", () => {
  const OWNER = { user: "42" };
  const asked = () => send(slash("roll", { dice: "d6" }, OWNER));
  const rolled = async () => send(press(await send(slash("roll", { dice: "d6" })), "Roll again", OWNER));
  const shared = async () => send(press(await secret("roll", { dice: "d6" }), "Share", OWNER));

  async function callsFor(payload, failures = []) {
    const calls = [];
    const remove = async (route, { auth }) => {
      calls.push([route.split("/").slice(3).join("/"), auth]);
      if (failures.length) throw failures.shift();
    };
    await deliver(payload, handlerOn(), { delete: remove }, async (body) => calls.push(body));
    return calls;
  }

  test.each([
    ["the asker", asked, OWNER],
    ["whoever rolled", rolled, OWNER],
    ["whoever shared", shared, OWNER],
    ["the asker in a DM", asked, { member: undefined, user: undefined, guild_id: undefined }],
    ["Manage Messages", asked, { permissions: String(1 << 13) }],
  ])("works for %s, with no bot token", async (_, make, where) => {
    const payload = { ...press(await make(), "Delete", where), user: { id: "42" } };
    expect(await callsFor(payload)).toMatchObject([
      { type: UPDATED, data: { embeds: [], components: [], attachments: [] } },
      [`${payload.token}/messages/@original`, false],
    ]);
  });

  test.each([asked, rolled, shared])("is refused to anyone else", async (make) => {
    const calls = await callsFor(press(await make(), "Delete", { permissions: "32" }));
    expect(calls).toMatchObject([{ type: POSTED, data: { flags: EPHEMERAL } }]);
  });

  test("takes a message that is already gone as deleted", async () => {
    const gone = new DiscordAPIError({ code: 10008, message: "no" }, 10008, 404, "DELETE", "", {});
    expect(await callsFor(press(await asked(), "Delete", OWNER), [gone])).toHaveLength(2);
  });
});
