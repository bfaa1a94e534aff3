import pg from "pg";
import { expect, test } from "vitest";
import { readConfig } from "../../src/app/config.ts";
import { TOKEN } from "../support/discord.ts";

test("quotes that Docker leaves on a value are removed", () => {
  const config = readConfig({ DISCORD_TOKEN: `"${TOKEN}"`, PORT: "'81'", DEFAULT_GAME: '"3.6"', HOST: '""' });
  expect(config).toMatchObject({ token: TOKEN, port: 81, defaultGame: { id: "3.6.7" }, host: "127.0.0.1" });
});

test("a # in a database password reaches the driver", () => {
  const { databaseUrl } = readConfig({ DATABASE_URL: "postgres://u:pa#ss@127.0.0.1/db" });
  expect(new pg.Client(databaseUrl)).toMatchObject({ password: "pa#ss", host: "127.0.0.1", database: "db" });
});
