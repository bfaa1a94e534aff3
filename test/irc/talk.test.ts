import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { notice, privmsg } from "../../src/irc/speaker.ts";
import { Store } from "../../src/store/store.ts";
import { from, ScriptedServer, startBot } from "./support.ts";

async function talk(env = {}, changes = {}, pythia = undefined) {
  const server = await ScriptedServer.start(changes);
  const bot = startBot(server.url, env, pythia);
  const peer = await server.joined();
  const ask = (...line) => {
    peer.send(from(...line));
    return peer.next(/^PRIVMSG/);
  };
  /** What the bot says to these lines. A last question marks the end. */
  async function repliesTo(...lines) {
    const before = peer.all(/^PRIVMSG/).length;
    peer.send(...lines);
    await peer.settled();
    peer.send(from("last", "Pythia: roll 1d6"));
    await peer.next(/:last: /);
    for (const at of peer.lines.keys()) peer.taken.add(at);
    return peer.all(/^PRIVMSG/).slice(before, -1);
  }
  return { bot, peer, ask, repliesTo };
}

const as = (account, more) => ({ tags: `account=${account}`, ...more });

test("its name, the prefix and a private message call it, by the server's case mapping", async () => {
  const { ask, peer } = await talk({ IRC_NICK: "Py[x]", CHAT_PREFIX: "!nh", IRC_OWNER: "op" });
  expect(await ask("a", "\x0304pY{X}\x03, excalibur", { to: "#NetHack" })).toMatch(
    /^PRIVMSG #nethack :a: .*5\.0\.0\)$/,
  );
  expect(await ask("b", "!nh excalibur")).toMatch(/^PRIVMSG #nethack :b: /);
  expect(await ask("c", "can I eat a killer bee", { to: "py{x}" })).toMatch(/^PRIVMSG c :.*poison/i);
  expect(peer.lines).toContain("USER pythia 0 * :NetHack odds bot, run by op");
  expect(peer.lines).toContain("MODE Py[x] +B");
});

test("it leaves alone what is not a person's question to it", async () => {
  const { repliesTo, peer } = await talk({ CHAT_PREFIX: "!" });
  const toBot = { to: "Pythia" };
  const replies = await repliesTo(
    ...["!help", "!2d6", "!role", "Pythia is a bot", "Pythia: @?newt", "Pythia: is @V?newt right"].map((text) =>
      from("a", text),
    ),
    ...["\x01VERSION\x01", "\x01PING 1", "\x01ACTION waves\x01"].map((text) => from("b", text, toBot)),
    ...["pinobot", "Beholder_", "Pythia", "NickServ"].map((nick) => from(nick, "Pythia: excalibur")),
    ...["*status", "BouncerServ"].map((nick) => from(nick, "Connected!", { ...toBot, host: "bouncer.test" })),
    from("c", "Pythia: excalibur", { tags: "bot" }),
    from("d", "Pythia: excalibur", { to: "#elsewhere" }),
    from("e", "excalibur", { to: "$*" }),
    from("f", "<g> Pythia: excalibur"),
    ":h!~user@h.test NOTICE Pythia :excalibur",
    ":h!~user@h.test NOTICE #nethack :Pythia: excalibur",
    ":irc.test PRIVMSG Pythia :excalibur",
    from("i", "!excalibur"),
  );
  expect(replies).toEqual([expect.stringContaining(":i: ")]);
  expect(peer.all(/^NOTICE/)).toEqual([]);
});

test("history is not answered, though the server's clock is years off", async () => {
  const { repliesTo } = await talk();
  const at = (time) => `time=2001-01-01T${time}.000Z`;
  const replies = await repliesTo(
    `@${at("12:00:00")} :Pythia!~pythia@bot.test JOIN #nethack`,
    ":irc.test BATCH +old chathistory #nethack",
    from("a", "Pythia: excalibur", { tags: "batch=old" }),
    ":irc.test BATCH -old",
    from("b", "Pythia: excalibur", { tags: at("11:59:58") }),
    from("c", "excalibur", { tags: at("11:00:00"), to: "Pythia" }),
    from("d", "Pythia: excalibur", { tags: at("12:00:01") }),
  );
  expect(replies).toEqual([expect.stringContaining(":d: ")]);
});

test("a hero belongs to an account, whatever the nick", async () => {
  const store = new Store();
  const { ask } = await talk({}, {}, new Pythia({ store }));
  expect(await ask("a", "Pythia: hero set game:3.4.3", as("Val[k]"))).toMatch(/^PRIVMSG a :/);
  expect(await store.recall(["user:irc:127.0.0.1:val{k}"])).toEqual([{ game: "3.4.3" }]);
  expect(await ask("b", "Pythia: excalibur", as("VAL{K}"))).toContain("3.4.3");
  expect(await ask("a", "Pythia: excalibur")).toContain("5.0.0");
  expect(await ask("Val[k]", "Pythia: excalibur")).toContain("5.0.0");
  expect(await ask("a", "Pythia: hero set game:3.6.7")).toMatch(/^PRIVMSG a :.*NickServ IDENTIFY/);
});

test("only a manager's account changes settings, and a private channel's replies go to the asker", async () => {
  const { ask } = await talk({ IRC_MANAGERS: "Boss", IRC_CHANNELS: "nethack,other" });
  const change = "Pythia: settings scope:channel game:3.4.3 replies:private";
  expect(await ask("Boss", change)).toContain("Only the bot's managers");
  expect(await ask("a", change, as("a"))).toContain("Only the bot's managers");
  expect(await ask("b", change, as("boss", { to: "Pythia" }))).toContain("in a channel");
  expect(await ask("b", change, as("boss"))).toMatch(/^PRIVMSG b :Saved for this channel/);
  expect(await ask("c", "Pythia: excalibur")).toMatch(/^PRIVMSG c :.*3\.4\.3/);
  expect(await ask("c", "Pythia: sacrifice difficulty:x")).toMatch(/^PRIVMSG c :/);
  expect(await ask("c", "Pythia: excalibur", { to: "#other" })).toMatch(/^PRIVMSG #other :.*5\.0\.0/);
});

test("a refusal goes where the question was asked, unless that was private", async () => {
  const { ask, peer } = await talk();
  expect(await ask("a", "Pythia: sacrifice difficulty:x")).toMatch(/^PRIVMSG #nethack :a: .*difficulty/);
  for (const text of ["excalibur private:true", "can I eat a newt private:true", "sacrifice oops:1 private:true"])
    expect(await ask("a", `Pythia: ${text}`)).toMatch(/^PRIVMSG a :/);
  for (const text of ["can I eat a newt private=true", "can I eat a newt private:y", "sacrifice oops:1 private : yes"])
    expect(await ask("c", `Pythia: ${text}`)).toMatch(/^PRIVMSG c :/);
  peer.send(":irc.test 486 Pythia c :You must log in to message this user");
  expect(await peer.next(/^PRIVMSG/)).toMatch(/^PRIVMSG #nethack :c: .*block my messages/);
  expect(await ask("b", "Pythia: excalibur", { to: "@#nethack" })).toMatch(/^PRIVMSG b :/);
});

test("a private reply follows its asker, and never goes to the nick's next holder", async () => {
  const { repliesTo } = await talk();
  const replies = await repliesTo(
    from("a", "Pythia: excalibur private:true"),
    ":a!~user@a.test NICK away",
    from("b", "Pythia: excalibur private:true"),
    ":b!~user@b.test QUIT :Bye",
  );
  expect(replies).toEqual([expect.stringMatching(/^PRIVMSG away :/)]);
});

test("a bridge's users are answered by name, save nothing and get nothing private", async () => {
  const { ask, repliesTo } = await talk({ IRC_RELAYS: "Bridge", RATE_LIMIT: "3" });
  const relay = (text) => ask("bridge", text, { tags: "account=bridge;bot" });
  expect(await relay("<\x0303a\u200bb\x03> Pythia: excalibur")).toMatch(/^PRIVMSG #nethack :› ab: .*5\.0\.0/);
  expect(await relay("<ab> Pythia: hero set game:3.4.3")).toMatch(/#nethack :› ab: No hero can be saved/);
  expect(await relay("<ab> Pythia: excalibur private:true")).toMatch(/#nethack :› ab: That reply is private[^%]*$/);
  expect(await relay("<ab> Pythia: excalibur")).toContain("very fast");
  expect(await relay("[discord] <!tell c> Pythia: excalibur")).toMatch(/#nethack :› tell c: .*5\.0\.0/);
  const unanswered = ["<Pythia> Pythia: help", "<Beholder> Pythia: help", "Pythia: help", "<d> Pythia: @?newt"];
  expect(await repliesTo(...unanswered.map((text) => from("bridge", text)))).toEqual([]);
});

test("a new nick brings no new allowance, and the limit is announced once", async () => {
  const { repliesTo } = await talk({ RATE_LIMIT: "2" });
  const replies = await repliesTo(...[..."abcde"].map((nick) => from(nick, "Pythia: excalibur", { host: "one.test" })));
  expect(replies.map((line) => line.includes("very fast"))).toEqual([false, false, true]);
});

test("a talk with an unlisted bot ends, but a new question is still answered", async () => {
  const { ask, repliesTo } = await talk();
  const echo = ["parrot", "Pythia: I do not know that command"];
  for (let turn = 1; turn < 8; turn++) expect(await ask(...echo)).not.toContain("In case you are a bot");
  expect(await ask(...echo)).toContain("In case you are a bot");
  expect(await repliesTo(from(...echo))).toEqual([]);
  expect(await ask("parrot", "Pythia: excalibur")).toContain("5.0.0");
});

test("a malformed line costs nothing but one line of the log", async () => {
  const { ask, peer, bot } = await talk();
  peer.send(":a!b@c PRIVMSG", ":irc.test 005 Pythia CHANTYPES :are supported", "BATCH");
  expect(await ask("a", "Pythia: excalibur")).toContain("5.0.0");
  expect(bot.logged("could not be read")).toHaveLength(1);
});

test("on closing, it answers what it has heard and then quits", async () => {
  const { peer, bot } = await talk();
  peer.send(from("a", "Pythia: excalibur"));
  await peer.settled();
  await bot.close();
  expect(peer.lines.slice(-2).map((line) => line.split(" ")[0])).toEqual(["PRIVMSG", "QUIT"]);
});

test.each(["#a", `#${"é".repeat(99)}`])("a long reply fits the line that the server passes on", (channel) => {
  const [nick, label] = ["N".repeat(30), `${"n".repeat(30)}: `];
  const line = privmsg(nick, channel, label, notice(`\x01\r\nQUIT ${"é× ".repeat(300)}`));
  expect(line).toMatch(/^\P{Cc}+…$/u);
  expect(Buffer.byteLength(line.slice(line.indexOf(":") + 1))).toBeLessThanOrEqual(350);
  expect(Buffer.byteLength(`:${nick}!~pythia@${"h".repeat(64)} ${line}\r\n`)).toBeLessThanOrEqual(512);
});
