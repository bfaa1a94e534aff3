import { embedLength } from "discord.js";
import { beforeAll, expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { press, slash } from "../support/discord.ts";
import { problemsWith } from "../support/limits.ts";
import { botOn, EPHEMERAL, labelsOf, MANAGER, POSTED, textOf } from "./screen.ts";

const send = botOn();
const NEUTRAL = ["Details", "Less", "Roll it", "Roll again", "Chart", "Compare games", "More", "Delete"];

beforeAll(() => send(slash("settings", { replies: "spoiler" }, MANAGER)));

function expectHidden(message) {
  const texts = message.embeds.flatMap(({ title, description, fields, footer }) => [
    title,
    description,
    footer?.text,
    ...fields.flatMap(Object.values),
  ]);
  // As Discord reads them: a spoiler ends at the first two bars.
  const inSight = texts.map((text = "") => text.replace(/\|\|.+?\|\||\u200b|\d+ more lines do not fit here\./gs, ""));
  expect(inSight.join("")).toBe("Spoiler");
  expect(message.embeds[0].url).toMatch(/wiki\/Spoiler(#|$)/);
  expect(message.embeds.filter(({ color, image }) => color !== 0x5865f2 || image)).toEqual([]);
  expect(labelsOf(message).filter((label) => !NEUTRAL.includes(label))).toEqual([]);
  expect(message.embeds.reduce((sum, embed) => sum + embedLength(embed), 0)).toBeLessThanOrEqual(6000);
  expect([message.flags, problemsWith(message)]).toEqual([undefined, []]);
}

test("every command's reply can be hidden whole", async () => {
  const pythia = new Pythia();
  for (const { name, examples } of COMMANDS.filter(({ alwaysPrivate, slow }) => !alwaysPrivate && !slow))
    expectHidden(messageOf({ ...(await pythia.line(`/${name} ${examples[0]}`)), spoiler: true }, { owner: "1" }));
});

test("Details, Less and a roll stay behind bars", async () => {
  const first = await send(slash("sacrifice", { difficulty: 12 }));
  const opened = await send(press(first, "Details"));
  expect(opened.embeds[1].description).toContain("Likeliest gifts");
  for (const message of [first, opened, await send(press(opened, "Less")), await send(press(first, "Roll it"))])
    expectHidden(message);
});

test("More gives the reply in private, with the buttons that would have told", async () => {
  const first = await send(slash("eat", { monster: "cockatrice" }));
  const card = await send(slash("monster", { name: "cockatrice" }));
  expectHidden(first);
  const more = await send(press(card, "More"));
  expect([more.how, more.flags, more.embeds[0].title]).toEqual([POSTED, EPHEMERAL, "Cockatrice"]);
  expect(labelsOf(more).filter((label) => ![...NEUTRAL, "Share"].includes(label))).not.toEqual([]);
});

test("a private reply has no bars until it is shared", async () => {
  const secret = await send(press(await send(slash("monster", { name: "cockatrice", private: true })), "Details"));
  const shared = await send(press(secret, "Share"));
  expect(JSON.stringify(secret.embeds)).not.toContain("||");
  expect(shared.embeds).toHaveLength(2);
  expectHidden(shared);
  expect((await send(press(shared, "More"))).embeds[0].title).toBe("Cockatrice");
});

test("a shared chart is a blurred file whose description tells nothing", async () => {
  const shared = await send(press(await send(press(await send(slash("roll", { dice: "3d6" })), "Chart")), "Share"));
  expectHidden(shared);
  expect(shared.attachments).toEqual([{ id: 0, filename: "SPOILER_chart.png", description: "A chart" }]);
  expect(shared.files[0].name).toBe("SPOILER_chart.png");
});

test.each(["||", "a|", "|||", "\\||", "`||`", "``` || x", "\\"])("%s cannot break out", (text) => {
  const lines = [text, { code: text }, { label: text, text }];
  const reply = { title: text, lead: text, transcript: [text], lines, footer: { seed: text }, actions: [] };
  expectHidden(messageOf({ ...reply, spoiler: true }));
});

test("a reply that fills an embed still fits behind bars", () => {
  const lines = Array.from({ length: 200 }, () => "|x".repeat(40));
  const message = messageOf({ title: "T", lead: "L", lines, room: "all", footer: {}, actions: [], spoiler: true });
  expectHidden(message);
  expect(message.embeds[0].fields.at(-1).value).toContain("more lines do not fit");
});

test("a channel's own setting beats the server's bars", async () => {
  const channel = { channel: { id: "9" } };
  await send(slash("settings", { scope: "channel", replies: "public" }, { ...MANAGER, ...channel }));
  expect(textOf(await send(slash("roll", { dice: "d6" }, channel)))).not.toContain("||");
});
