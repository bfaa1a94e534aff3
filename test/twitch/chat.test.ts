import { expect, test } from "vitest";
import { logged, until } from "../support/discord.ts";
import { AS_MODERATOR, stage } from "./stage.ts";

async function started(changes, settings) {
  const scene = await stage(changes);
  scene.logIn();
  return { ...scene, bot: await scene.serve(settings) };
}

test("it answers its name, its prefix and a reply, and nothing else", async () => {
  const badges = { ...AS_MODERATOR, "streamer/helper": ["bot-badge"] };
  const { twitch, bot, ask, postedAfter } = await started({ badges });
  const answer = await ask("viewer", "!nh sacrifice difficulty:12");
  expect(answer).toMatch(/1 in 6.*5\.0\.0\)$/);
  for (const call of ["@PythiaBot", "pythiabot:", "@pythiabot !NH"])
    expect(await ask("viewer", `${call} sacrifice difficulty:12 \u{e0000}`)).toBe(answer);
  expect(await ask("viewer", "sacrifice difficulty:12", { replyTo: "pythiabot" })).toBe(answer);
  expect(await ask("viewer", "!nh sacrifice difficulty:12", { replyTo: "other" })).toBe(answer);
  expect(await ask("viewer", "!nh is it safe to eat a killer bee")).toMatch(/poison/i);
  expect(await ask("viewer", "!nh")).toMatch(/^Ask a NetHack question/);
  expect(await ask("viewer", "!nh hero import file:twitch-token.json")).toMatch(/^No file can be read/);

  const posted = await postedAfter(() => {
    for (const line of ["hello", "!nhl scores", "!uptime", "ask @pythiabot"]) twitch.say("viewer", line);
    twitch.say("viewer", "excalibur", { replyTo: "other" });
    for (const name of ["nightbot", "streamelements", "helper"]) twitch.say(name, "!nh excalibur");
    for (const junk of ["{", "null"]) twitch.session.socket.send(junk);
    twitch.frame("notification", { event: {} });
    twitch.say("viewer", "!nh excalibur");
    twitch.session.socket.send(twitch.lastFrame);
  });
  expect(posted.map(({ to, message }) => [to, message])).toEqual([["viewer", expect.stringContaining("Excalibur")]]);

  for (const question of ["monster lich private:true", "can I eat a kobold Private: yes", "hero show private:1"])
    expect(await ask("viewer", `!nh ${question}`)).toMatch(/^Nothing is private on Twitch[^(]*$/);
  expect(await ask("viewer", "!nh sacrifice difficulty:12 private:false")).toBe(answer);
  expect(bot.output).not.toMatch(/killer bee|sacrifice|viewer/);
  expect(logged(bot, "").map(({ msg }) => msg)).toEqual(["ready"]);
});

test("a channel's hero is everyone's to use, and only its moderators' to change", async () => {
  const badges = { ...AS_MODERATOR, "streamer/mod": ["moderator"], "streamer/vip": ["vip"] };
  Object.assign(badges, { "stranger/guest": ["moderator"], "friend/friendmod": ["lead_moderator"] });
  const { twitch, bot, ask, postedAfter } = await started(
    { badges },
    { TWITCH_CHANNELS: "#Streamer, nosuchchannel, https://www.twitch.tv/friend/videos" },
  );
  expect(logged(bot, "ready")[0]).toMatchObject({ as: "pythiabot", channels: ["streamer", "friend"] });
  expect(logged(bot, "cannot be read")).toMatchObject([{ channel: "nosuchchannel" }]);

  expect(await ask("streamer", "!nh hero set role:Knight level:7 game:3.4.3")).toMatch(/^Saved/);
  expect(await ask("viewer", "!nh excalibur")).toContain("3.4.3");
  expect(await ask("viewer", "!nh excalibur", { channel: "friend" })).toContain("5.0.0");
  for (const user of ["viewer", "vip", "friend", "friendmod"])
    for (const change of ["hero set game:3.6.7", "hero clear", "hero prayed 5"])
      expect(await ask(user, `!nh ${change}`)).toMatch(/^Only the streamer and moderators/);
  expect(await ask("mod", "!nh hero set level:8")).toMatch(/^Saved/);
  expect(await ask("friendmod", "!nh hero set game:3.6.7", { channel: "friend" })).toMatch(/^Saved/);
  expect(await ask("streamer", "!nh settings replies:private")).not.toMatch(/^Saved/);

  twitch.shared = ["streamer", "friend", "stranger"];
  const sharing = (user, words, channel) => postedAfter(() => twitch.say(user, words, { channel }));
  expect(await sharing("viewer", "!nh excalibur", "friend")).toMatchObject([
    { channel: "friend", message: expect.stringContaining("3.6.7") },
  ]);
  for (const user of ["guest", "stranger", "mod"])
    expect(await sharing(user, "!nh hero clear", "stranger")).toMatchObject([
      { message: expect.stringMatching(/^Only the streamer/) },
    ]);
  expect(await ask("viewer", "!nh hero show")).toMatch(/Knight.*3\.4\.3/);
});

test("a streamer who is the bot gets answers, and their viewers' small talk gets none", async () => {
  // The first answer begins with this prefix, and so would call the bot again.
  const { twitch, ask } = await started({ account: "streamer" }, { CHAT_PREFIX: "Ask" });
  expect(await ask("streamer", "Ask")).toMatch(/^Ask a NetHack question/);
  expect(await ask("streamer", "ask hero set game:3.4.3")).toMatch(/^Saved/);
  for (const line of ["@streamer good luck!", "@streamer is that a mimic?", "@streamer hi", "@streamer"])
    twitch.say("fan", line);
  twitch.say("fan", "excalibur", { replyTo: "streamer" });
  expect(await ask("viewer", "@streamer excalibur")).toContain("3.4.3");
  await ask("streamer", "ask roll d6");
  expect(twitch.posted.map(({ to }) => to)).toEqual(["streamer", "streamer", "viewer", "streamer"]);
});

test("without a badge it keeps Twitch's pace and skips a duplicate, and it logs a dropped answer", async () => {
  const { twitch, bot, ask } = await started();
  const dropped = [200, { data: [{ is_sent: false, drop_reason: { code: "msg_followersonly", message: "No." } }] }];
  await ask("first", "!nh excalibur");
  twitch.faults["/mock/chat/messages"] = [dropped];
  twitch.say("second", "!nh excalibur");
  twitch.say("third", "!nh monster newt");
  await until(() => logged(bot, "did not post").length);
  await ask("fourth", "!nh monster newt");
  expect(twitch.posted.map(({ to }) => to)).toEqual(["first", "fourth"]);
  expect(twitch.count("/mock/chat/messages")).toBe(3);
  expect(logged(bot, "did not post")).toMatchObject([{ channel: "streamer", cause: "msg_followersonly" }]);
  await until(() => logged(bot, "posts answers again").length);
});
