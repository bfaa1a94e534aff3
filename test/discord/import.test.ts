// /hero import in Discord. Every connection is to a loopback server that is started here.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { download, isAttachmentUrl } from "../../src/discord/attachment.ts";
import { Handler } from "../../src/discord/handler.ts";
import { registrationOf } from "../../src/discord/registration.ts";
import { LARGEST_SHEET } from "../../src/hero/sheet/text.ts";
import { attached, FakeDiscord, interaction, menu, pasted, slash, until } from "../support/discord.ts";
import { endpointOn, freePort, post } from "../support/endpoint.ts";

const PATH = "test/fixtures/sheets/3.6.7-1.txt";
const DUMP = readFileSync(PATH, "utf8");
const EPHEMERAL = 64;
const shown = ({ data }) => JSON.stringify(data.embeds);

test.each([
  ["https://cdn.discordapp.com/ephemeral-attachments/1/2/dump.txt?ex=1", true],
  ["https://media.discordapp.net/attachments/1/2/dump.txt", true],
  ["http://proxy.example:8080/attachments/1", true],
  ["http://proxy.example:8081/attachments/1", false],
  ["http://cdn.discordapp.com/dump.txt", false],
  ["https://cdn.discordapp.com:8443/dump.txt", false],
  ["https://cdn.discordapp.com.other.example/dump.txt", false],
  ["https://cdn.discordapp.com@other.example/dump.txt", false],
  ["https://name:word@cdn.discordapp.com/dump.txt", false],
  ["blob:https://cdn.discordapp.com/1", false],
  ["file:///dump.txt", false],
  [PATH, false],
])("%s may be fetched: %s", (url, allowed) => {
  expect(isAttachmentUrl(url, "http://proxy.example:8080/api")).toBe(allowed);
});

describe("fetching", () => {
  const asked = [];
  const ROUTES = {
    "/dump": (response) => response.end(DUMP),
    "/moved": (response) => response.writeHead(302, { location: "/dump" }).end(),
    "/declared": (response) => response.writeHead(200, { "content-length": LARGEST_SHEET + 1 }).write("a"),
    "/endless": (response) => response.write(Buffer.alloc(LARGEST_SHEET + 1, "a")),
    "/stalled": (response) => response.write("a"),
    "/gone": (response) => response.writeHead(404).end(DUMP),
  };
  const server = createServer(({ url }, response) => asked.push(url) && ROUTES[url](response));
  let origin = "";
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterEach(() => {
    asked.length = 0;
    vi.restoreAllMocks();
  });
  afterAll(() => server.close().closeAllConnections());
  const get = (path, fields = {}, ms = undefined) => download({ url: origin + path, size: 9, ...fields }, origin, ms);

  test("a text file arrives", async () => {
    expect(String(await get("/dump", { content_type: "text/plain; charset=utf-8" }))).toBe(DUMP);
  });

  test.each([
    ["/moved", /status 302/],
    ["/gone", /status 404/],
    ["/declared", /over 1 MB/],
    ["/endless", /over 1 MB/],
  ])("%s is refused after one request", async (path, error) => {
    await expect(get(path)).rejects.toThrow(error);
    expect(asked).toEqual([path]);
  });

  test("a file that stalls is given up", () => expect(get("/stalled", {}, 100)).rejects.toThrow(/in time/));

  test("a size, a type or an origin is refused with no connection", async () => {
    const fetching = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("no"));
    await expect(get("/dump", { size: LARGEST_SHEET + 1 })).rejects.toThrow(/over 1 MB/);
    await expect(get("/dump", { content_type: "image/png" })).rejects.toThrow(/not text/);
    await expect(download({ url: `${origin}/dump`, size: 9 })).rejects.toThrow(/only from Discord/);
    expect(fetching).not.toHaveBeenCalled();
  });
});

test("file is registered as an attachment", () => {
  const { options } = registrationOf(COMMANDS, true).find(({ name }) => name === "hero");
  expect(options.find(({ name }) => name === "import").options[0]).toMatchObject({ name: "file", type: 11 });
});

test("nothing in Discord reads a path", async () => {
  const handler = new Handler(new Pythia(), pino({ level: "silent" }));
  const line = `/hero import file:${PATH}`;
  const button = (custom_id) => interaction(3, { component_type: 2, custom_id }, { message: { embeds: [] } });
  const ways = [
    slash("hero import", { file: PATH }),
    slash("hero import", { file: "constructor" }),
    attached(PATH),
    pasted(PATH),
    slash("ask", { question: line }),
    menu({ content: line }),
    button(`1|ask||${line}`),
  ];
  for (const way of ways) expect(shown((await handler.respond(way)).body)).not.toContain("Excalibur");
  expect(shown((await handler.respond(slash("hero show"))).body)).toContain("Nothing is saved");
});

describe.each(["the gateway", "HTTP"])("over %s", (transport) => {
  const discord = new FakeDiscord();
  let send = (payload) => discord.send(payload);
  let release = () => {};
  let bot = { output: "" };
  beforeAll(async () => {
    const rest = discord.rest.bind(discord);
    discord.rest = (request, response) => {
      if (!request.url.startsWith("/files/")) return rest(request, response);
      release = () => response.end(DUMP);
      if (request.url === "/files/quick") release();
    };
    await discord.open();
    const port = transport === "HTTP" && (await freePort());
    bot = await discord.start(port ? endpointOn(port) : {});
    if (port) send = async (payload) => (await post(port, payload)).json();
  });
  afterAll(() => discord.close());

  test("an attachment is imported in private, and not logged", async () => {
    const response = await send(attached(`http://${discord.address}/files/quick`));
    expect([response.type, response.data.flags]).toEqual([4, EPHEMERAL]);
    expect(shown(await send(slash("hero show")))).toContain("+6 Excalibur");
    expect(bot.output).not.toMatch(/Excalibur|files\/quick/);
  });

  test("a slow attachment is deferred in private", async () => {
    expect(await send(attached(`http://${discord.address}/files/slow`))).toEqual({
      type: 5,
      data: { flags: EPHEMERAL },
    });
    release();
    const { raw } = await until(() => discord.calls.find(({ method }) => method === "PATCH"));
    expect(String(raw)).toContain("+6 Excalibur");
  });

  test("with no file, a box opens, and what is pasted in its fields is imported", async () => {
    const { type, data } = await send(slash("hero import", { game: "slash'em" }));
    expect(type).toBe(9);
    const screens = readFileSync("test/fixtures/sheets/slashem-1.txt", "utf8").split(/(?<=\(end\))/);
    const components = data.components.map(({ type, component: { custom_id } }, i) => ({
      type,
      component: { type: 4, custom_id, value: screens[i] ?? "" },
    }));
    const response = await send(interaction(5, { custom_id: data.custom_id, components }));
    expect(response.data.flags).toBe(EPHEMERAL);
    expect(shown(response)).toMatch(/Necromancer, SLASH'EM.*sling skilled/);
  });
});
