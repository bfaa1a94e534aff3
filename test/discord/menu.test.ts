// "Ask Pythia" on the kinds of message that Discord has.
import { pino } from "pino";
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { controlsIn, menu, press } from "../support/discord.ts";
import { problemsWith } from "../support/limits.ts";

const send = async (payload) => (await new Handler(new Pythia(), pino({ level: "silent" })).respond(payload)).body.data;
const understood = ({ embeds }) => /Understood as:\*\* `(.*)`/.exec(embeds[0].description)?.[1];

const QUESTION = "Is it safe to eat a killer bee?";
const ANSWERED = '/eat monster:"killer bee"';
const CHATTER = "We had a long evening and talked it all over. ".repeat(40);

test.each([
  ["a forward", { message_snapshots: [{ message: { content: QUESTION } }] }],
  ["a forwarded embed", { message_snapshots: [{ message: { content: "", embeds: [{ title: QUESTION }] } }] }],
  ["an embed", { embeds: [{ type: "rich", description: QUESTION }] }],
  ["an embed's field", { content: "New post", embeds: [{ fields: [{ name: "Asked", value: QUESTION }] }] }],
  ["a layout", { components: [{ type: 17, components: [{ type: 10, content: QUESTION }] }] }],
  ["words beside a link's preview", { content: QUESTION, embeds: [{ type: "link", title: "SLASH'EM" }] }],
  ["the end of a long message", { content: CHATTER + CHATTER + QUESTION }],
  ["the middle of a long message", { content: `${CHATTER}${QUESTION} ${CHATTER}` }],
])("it reads %s, and answers in public", async (_, fields) => {
  const message = await send(menu(fields));
  expect([understood(message), message.flags]).toEqual([ANSWERED, undefined]);
});

test.each([
  ["a spoiler", { content: `||${QUESTION}||` }],
  ["a spoiler in part", { content: "Is it safe to eat a ||killer\nbee||?" }],
  ["a forwarded spoiler", { message_snapshots: [{ message: { content: `||${QUESTION}||` } }] }],
  ["a hidden layout", { components: [{ type: 17, spoiler: true, components: [{ type: 10, content: QUESTION }] }] }],
  ["a private message", { content: QUESTION, flags: 64 }],
])("it answers %s in private", async (_, fields) => {
  const message = await send(menu(fields));
  expect([understood(message), message.flags]).toEqual([ANSWERED, 64]);
});

test("facts from all over a long message count, and the reply says what was used", async () => {
  const message = await send(menu({ content: `I play 3.6.7. ${CHATTER}Will my crystal ball blow up? My int is 14.` }));
  expect(understood(message)).toMatch(/^\/crystal-ball gaze .*int:14.* game:3.6.7$/);
  expect(JSON.stringify(message.embeds)).toContain("That is a long text");
  expect(JSON.stringify(await send(menu({ content: QUESTION })))).not.toContain("long text");
});

test("several questions in a long message are each offered", async () => {
  const message = await send(menu({ content: `${QUESTION} ${CHATTER}How fast is a soldier ant?` }));
  expect(controlsIn(message).map(({ label }) => label)).toEqual(["/eat", "/monster"]);
  expect((await send(press(message, "/monster"))).embeds[0].title).toBe("Soldier ant");
});

test.each([
  ["no question", CHATTER, /no question that Pythia covers/],
  ["no space", "x".repeat(4000), /no question that Pythia covers/],
  ["many questions", [..."1234567"].map((n) => `Roll ${n}d6. ${CHATTER.slice(0, 92)}`).join(""), /7 questions.*last 5/],
  ["too much text", CHATTER.repeat(4), /1 to 6,000 characters/],
])("a long message with %s is refused with the cause", async (_, content, cause) => {
  const message = await send(menu({ content }));
  expect(message.embeds[0].description).toMatch(cause);
  expect(problemsWith(message)).toEqual([]);
});
