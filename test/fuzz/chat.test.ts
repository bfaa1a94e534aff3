// What comes in from a chat and what goes out to one. Nothing here opens a socket.
import fc from "fast-check";
import { pino } from "pino";
import { expect } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { Chat } from "../../src/chat/chat.ts";
import { addressed, chatLine, plainText } from "../../src/chat/text.ts";
import { refusalReply } from "../../src/command/execute.ts";
import { hear } from "../../src/irc/hear.ts";
import { callerOf } from "../../src/line/caller.ts";
import { Refusal } from "../../src/refusal.ts";
import { isFromModerator, messageOf } from "../../src/twitch/message.ts";
import { CONTROL, cases, fuzz, mangled, valuesOf } from "../support/fuzz.ts";

const SIGNS = [
  ...["\x01", "\x02", "\x0304,12", "\x04ff0000", "\r\n", "\u0085", "\u2028", "\u{e0000}", "\u034f", "\u200b"],
  ...["!", ".", "/me ", "@", "@v?", "@someone", "$(", "$", "**", "https://example.com", "：／／", "é".repeat(60)],
];
const SAID = [...valuesOf("question"), ...cases.filter(({ length }) => length < 80).map((line) => line.slice(1))];
const room = fc.integer({ min: 60, max: 400 });

function expectSafe(reply, most) {
  const line = chatLine(reply, most);
  expect(Buffer.byteLength(line)).toBeLessThanOrEqual(most);
  expect(line).not.toMatch(CONTROL);
  expect(line).toMatch(/^[\p{L}\d"›]/u);
  // A mention, Pinobot's form, another bot's variable, a link.
  expect(line).not.toMatch(/@\w|@\S{0,3}\?|\$[({]|:\/\/|[\p{L}\d]\.\p{L}{2}/u);
}

fuzz(
  "any line of chat gets a line that is safe to send",
  fc.tuple(mangled(SAID, SIGNS), room),
  async ([said, most]) => {
    const logged = [];
    const chat = new Chat({ pythia: new Pythia(), log: pino({}, { write: (line) => logged.push(line) }) });
    expectSafe(await chat.answer(said, { user: "twitch:1", hero: false }), most);
    expect(logged).toEqual([]);
  },
  { numRuns: 200 },
);

const noise = fc
  .array(fc.oneof(fc.constantFrom(...SIGNS, "?", "(", " ", "ab"), fc.string({ unit: "binary", maxLength: 2 })))
  .map((pieces) => pieces.join(""));

fuzz(
  "so does a refusal that repeats anything",
  fc.tuple(noise, room),
  ([text, most]) => expectSafe(refusalReply(new Refusal(`${text} is unknown.`)), most),
  { examples: ["@?@v?", "@🙂🙂?", "éé.éé ".repeat(60)].map((text) => [text, 300]) },
);

const CALLS = ["Pythia: roll d6", "@pythia can I pray", "pythia, help", "!roll d6", "!nh monster newt", "hello all"];
const prefixes = fc.constantFrom(undefined, "!", "!nh");

fuzz(
  "a question is the end of a line that begins with a call",
  fc.tuple(mangled(CALLS, SIGNS), prefixes),
  ([line, prefix]) => {
    const plain = plainText(line);
    expect(plain).not.toMatch(CONTROL);
    const text = addressed(line, "Pythia", prefix);
    if (text === undefined) return;
    expect(plain.endsWith(text)).toBe(true);
    expect(["pythia", "@pythia", prefix].some((call) => call && plain.toLowerCase().startsWith(call))).toBe(true);
  },
);

const fold = (name) => name.toLowerCase();
const same = (one, other) => fold(one) === fold(other);
const settings = {
  network: "net",
  channels: ["#nethack"],
  relays: ["bridge"],
  ignored: ["Beholder"],
  managers: ["boss"],
};
const seldomMangled = (...samples) =>
  fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...samples) }, mangled(samples, SIGNS));

const ircLine = fc.record({
  command: seldomMangled("PRIVMSG", "PRIVMSG", "PRIVMSG", "NOTICE"),
  nick: seldomMangled("player", "boss", "bridge", "Bridge_", "Beholder", "NickServ", "PYTHIA"),
  target: seldomMangled("#nethack", "#NetHack", "@#nethack", "#other", "Pythia"),
  said: mangled([...CALLS, "<viewer> Pythia: roll d6", "[d] <boss> !roll d6", "\x01ACTION Pythia: hi\x01"], SIGNS),
  tags: fc.record({ account: fc.constantFrom("player", "Boss", "*") }, { requiredKeys: [] }),
  knowsAccounts: fc.boolean(),
  prefix: prefixes,
});

fuzz(
  "IRC lines",
  ircLine,
  ({ command, nick, target, said, tags, knowsAccounts, prefix }) => {
    const place = { settings, nick: "Pythia", knowsAccounts, fold, same, isMe: (name) => same(name, "Pythia") };
    const heard = hear({ command, nick, tags, params: [target, said], ident: "~u", hostname: "host" }, place, prefix);
    if (!heard) return;
    const { text, asker, channel, relayed = "" } = heard;
    expect([command, said.startsWith("\x01")]).toEqual(["PRIVMSG", false]);
    expect(nick).not.toMatch(/^(pythia|beholder_*|nickserv)$/i);
    expect(text + relayed).not.toMatch(CONTROL);
    expect(plainText(said).endsWith(text)).toBe(true);
    // Only what was said in public is answered in public, and only an account has a hero or manages.
    expect(channel).toBe(same(target, "#nethack") ? "#nethack" : undefined);
    const account = knowsAccounts && tags.account !== "*" && !/^bridge_*$/i.test(nick) ? tags.account : undefined;
    expect(asker.hero).toBe(account ? undefined : false);
    if (account) expect(asker.user).toBe(`irc:net:${fold(account)}`);
    if (asker.manages) expect(account).toBe("Boss");
  },
  { numRuns: 1500 },
);

const twitchEvent = fc.record({
  broadcaster_user_id: fc.constant("1"),
  broadcaster_user_login: fc.constant("streamer"),
  chatter_user_id: fc.constantFrom("1", "2"),
  chatter_user_login: fc.constant("viewer"),
  message_id: fc.constant("m"),
  message: fc.record({ text: mangled(CALLS, SIGNS) }),
  badges: fc.option(fc.array(fc.record({ set_id: seldomMangled("moderator", "vip", "subscriber") }), { maxLength: 2 })),
  reply: fc.constantFrom(null, { parent_user_id: "9" }),
  source_broadcaster_user_id: fc.constantFrom(null, "1", "3"),
});

fuzz("Twitch events", fc.tuple(twitchEvent, fc.nat(20), fc.jsonValue({ maxDepth: 2 })), ([whole, n, junk]) => {
  const broken = Object.keys(whole)[n];
  const event = broken ? { ...whole, [broken]: junk } : whole;
  const message = messageOf(event);
  expect(messageOf(junk)).toBeUndefined();
  if (!broken) expect(message).toBeDefined();
  if (!message) return;
  expect(message.text).not.toMatch(CONTROL);
  expect(plainText(event.message.text).endsWith(message.text)).toBe(true);
  if (!isFromModerator(message) || broken) return;
  expect(event.source_broadcaster_user_id).not.toBe("3");
  expect(event.chatter_user_id === "1" || event.badges.some(({ set_id }) => set_id === "moderator")).toBe(true);
});

const caller = (remoteAddress, forwarded) =>
  callerOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } });
const ADDRESSES = [
  "203.0.113.7",
  "::ffff:203.0.113.7",
  "2001:db8::1",
  "2001:db8:1:2:3:4:5:6",
  "2001:db8:1:2:3:4:5:6%eth0",
];
const addresses = mangled(ADDRESSES, [":", "::", ":1", "%", ".1", ", "]);

fuzz(
  "only a nearby proxy's last word says who calls /line",
  fc.tuple(addresses, addresses),
  ([written, last]) => {
    expect(caller("198.51.100.9", last)).toBe("198.51.100.9");
    expect(caller("127.0.0.1", `${written},${last}`)).toBe(caller("127.0.0.1", last));
    expect(caller("127.0.0.1", last)).toMatch(/^\d+(\.\d+){3}$|^\d+(:\d+){3}$/);
  },
  { numRuns: 1500 },
);

fuzz("an IPv6 caller is its /64, however it is written", fc.ipV6(), (address) => {
  const shortest = new URL(`http://[${address}]`).hostname.slice(1, -1);
  fc.pre(!shortest.startsWith("::ffff:"));
  expect(caller(address)).toBe(caller(shortest));
});
