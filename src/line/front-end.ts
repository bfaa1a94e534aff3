// GET /line?q=, for Nightbot and the like. It needs no token, so it reads and saves nothing.
import { Chat } from "../chat/chat.ts";
import { chatLine } from "../chat/text.ts";
import { refusalReply } from "../command/execute.ts";
import { findGame } from "../games/find.ts";
import type { Reply } from "../reply/card.ts";
import { asRefusal } from "../service/log.ts";
import type { Prepare } from "../service/service.ts";
import { onlyReads, type Route, send } from "../service/web.ts";
import { callerOf } from "./caller.ts";

const PATH = "/line";
const barred = "No hero or setting is kept here, so nothing was saved. Put your figures and game in the question.";

const HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "x-content-type-options": "nosniff",
  // A roll must differ each time.
  "cache-control": "no-store",
  "access-control-allow-origin": "*",
};

/** Where spaces came as %20, a + is one that the caller did not escape, as in "+3 dagger". */
const queryOf = (url: string): URLSearchParams => {
  const query = url.slice(PATH.length + 1);
  return new URLSearchParams(query.includes("%20") ? query.replaceAll("+", "%2B") : query);
};

export const prepare: Prepare = (service) => {
  const { web, log } = service;
  const chat = new Chat(service);

  async function answer(query: URLSearchParams, caller: string): Promise<Reply> {
    const named = query.get("game")?.slice(0, 100).trim();
    const game = named ? findGame(named).value : undefined;
    return chat.answer(query.getAll("q").join(" "), { user: `line:${caller}`, hero: false, barred }, game);
  }

  const route: Route = async (request, response) => {
    if (!onlyReads(request)) return send(response, 405);
    const reply = await answer(queryOf(request.url ?? ""), callerOf(request)).catch((error: unknown) =>
      refusalReply(asRefusal(log, error)),
    );
    // A refusal too has status 200, as a chat bot shows the body of no other.
    response.writeHead(200, HEADERS).end(chatLine(reply));
  };

  return {
    start: async () => ({ over: await web.add(PATH, route) }),
    close: async () => web.remove(PATH),
  };
};
