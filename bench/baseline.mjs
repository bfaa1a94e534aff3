// The floor: a discord.js bot that answers everything with one constant embed.
import { Client, Events, REST, Routes } from "discord.js";

const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = process.env;
if (!api) throw new Error("DISCORD_API_URL must name the benchmark's loopback Discord");

const commands = [{ name: "ping", description: "A constant embed" }];
await new REST({ api }).setToken(token).put(Routes.applicationCommands(atob(token.split(".")[0])), { body: commands });

const client = new Client({ intents: [], allowedMentions: { parse: [] }, rest: { api } });
const embeds = [{ title: "Pong", description: "A constant embed." }];
client.on(Events.Error, (error) => console.error(error.message));
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds }));
await client.login(token);
console.log('"ready"');
