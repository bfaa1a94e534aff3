import { embedLength } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { detailsEmbed } from "../../src/discord/embed.ts";
import { messageOf } from "../../src/discord/message.ts";
import { ballInfo } from "../../src/mechanics/crystal-ball/games.ts";
import { cutOf, detailsOf } from "../../src/reply/brief.ts";
import { replyText } from "../../src/reply/layout.ts";
import { problemsWith } from "../support/limits.ts";
import { phoneLines } from "../support/phone.ts";

const compared = (line) => new Pythia().line(line, { verb: "compare" });

test.each([
  ...COMMANDS.flatMap(({ name, examples }) => examples.map((example) => `/${name} ${example}`)),
  ...["/monster name:Demogorgon", "/monster name:D", "/item name:ruby potion", "/artifact name:Excalibur"],
])("the comparison of %s fits a phone, and with its details a message", async (line) => {
  const button = (await new Pythia().line(line)).actions.find(({ verb }) => verb === "compare");
  if (!button) return;
  const reply = await compared(button.line);
  const message = messageOf(reply);
  expect(problemsWith(message)).toEqual([]);
  expect(phoneLines(message)).toBeLessThanOrEqual(22);
  const details = detailsOf(reply, cutOf(reply));
  if (!details) return;
  const opened = detailsEmbed(details, message.embeds[0]);
  expect(details.lines).toEqual([]);
  expect(embedLength(opened) + embedLength(message.embeds[0])).toBeLessThanOrEqual(6000);
  expect(JSON.stringify(opened)).not.toMatch(/do not fit|undefined/);
});

test("every game is named under Details", async () => {
  const names = (await compared("/crystal-ball info")).sections.flatMap(({ title }) =>
    title.replace(", where different", "").split(", "),
  );
  expect(names.sort()).toEqual(ballInfo.games.map(({ title }) => title.replace(/^NetHack /, "")).sort());
});

test("the asker's game comes first, with its danger, and no answer comes twice", async () => {
  const { lines } = await compared("/crystal-ball gaze int:14 hp:20 game:3.4.3");
  expect(lines[0]).toMatchObject({
    label: expect.stringMatching(/^3\.4\.3/),
    text: expect.stringMatching(/^⚠.*to die/),
  });
  expect(new Set(lines.map(({ text }) => text)).size).toBe(lines.length);
});

test("what could reverse one game's answer stands beside it", async () => {
  const { lines } = await compared("/wish item:Grayswandir artifacts:4 game:evilhack");
  expect(lines[0].text).toMatch(/You get it.*wished for no artifact/);
});

test("a look-up shows only what differs, and never a guess at another monster", async () => {
  expect(replyText(await compared("/artifact name:Demonbane"))).toContain("Base item");
  expect(replyText(await compared("/monster name:newt"))).not.toContain("Speed");
  expect(replyText(await compared("/monster name:wight game:slashem"))).toMatch(/Not in.*5\.0\.0/);
});

test("a look-up of one thing compares that thing, and never a borrowed answer", async () => {
  expect((await compared("/monster name:newt about:speed")).lines[0].text).toMatch(/^Speed 6/);
  expect(replyText(await compared("/item name:potion of healing about:blessed"))).toMatch(
    /EvilHack.*Not read in that game/,
  );
});
