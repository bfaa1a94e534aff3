import { ownersOf } from "../../src/command/asker.ts";
import { defineCommand, memoryOf } from "../../src/command/define.ts";
import { choice, flag } from "../../src/command/kinds.ts";
import { gameById } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Saved } from "../../src/store/store.ts";

const described = ({ game, replies }: Saved): string =>
  present([
    gameById(game)?.title,
    replies && (replies === "spoiler" ? "replies behind spoiler bars" : `${replies} replies`),
  ]).join(", ") || "nothing set";

export const settings = defineCommand({
  name: "settings",
  group: "Dice and setup",
  summary: "The default game for this server or channel, and whether replies are private or behind spoiler bars",
  personal: true,
  alwaysPrivate: true,
  forManagers: true,
  mechanic: "any",
  options: {
    scope: choice("Whether a change is for the whole server or only this channel", ["server", "channel"]).default(
      "server",
    ),
    replies: choice("Private shows a reply to the asker alone. Spoiler posts it behind bars", [
      "public",
      "private",
      "spoiler",
    ]),
    reset: flag("First forget what was set for this scope"),
  },
  examples: ["scope:channel replies:public", "game:evilhack scope:channel"],
  async run({ scope, replies, reset }, context) {
    const memory = memoryOf(context);
    const { asker, store } = memory;
    if (!asker.server && asker.barred) throw new Refusal(asker.barred);
    if (!asker.server && asker.hero)
      throw new Refusal("There are no settings here. hero set game: sets the channel's game.");
    if (!asker.server)
      throw new Refusal("Settings belong to a server that has added Pythia. For yourself, use /hero set or /privacy.");
    const changes = {
      ...(context.origin("game") !== "default" && { game: context.game.id }),
      ...(replies && { replies }),
    };
    const changing = Object.keys(changes).length > 0;
    // A server can override the registration's permission, so it is checked here too.
    if ((changing || reset) && !asker.manages)
      throw new Refusal(`Only ${asker.managers ?? "members with the Manage Server permission"} can change settings.`);
    const [, channel, server] = ownersOf(asker);
    const owner = { channel, server }[scope];
    await store.change(owner, { forget: reset ? "all" : [], save: changes });
    const now = {
      channel: memory.channel,
      server: memory.server,
      [scope]: { ...(!reset && memory[scope]), ...changes },
    };
    return {
      title: "Settings",
      lead:
        changing || reset
          ? `Saved for this ${scope}.`
          : "A player's saved hero comes first, then the channel, then the server.",
      lines: [
        { label: "This channel", text: described(now.channel) },
        { label: "This server", text: described(now.server) },
      ],
      further: [`This channel: ${described(now.channel)}`, `This server: ${described(now.server)}`],
      facts: now,
      inputs: {},
    };
  },
});
