// The floor: a discord.js bot that answers everything with one constant embed.
import { Client, Events, REST, Routes } from "discord.js";

const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = process.env;
if (!api) throw new Error("DISCORD_API_URL must name the benchmark's loopback Discord");

const commands = [{ name: "ping", description: "A constant embed" }];
await new REST({ api }).setToken(token).put(Routes.applicationCommands(atob(token.split(".")[0])), { body: commands });

const client = new Client({ intents: [], rest: { api } });
const body = {
  type: 4,
  data: { embeds: [{ title: "Pong", description: "A constant embed." }], allowed_mentions: { parse: [] } },
};
client.on(Events.Error, (error) => console.error(error.message));
client.ws.on("INTERACTION_CREATE", ({ id, token }) =>
  client.rest.post(Routes.interactionCallback(id, token), { body, auth: false }),
);
await client.login(token);
console.log('"ready"');
