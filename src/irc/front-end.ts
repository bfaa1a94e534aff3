// Pythia on one IRC network.
import { setTimeout as sleep } from "node:timers/promises";
import { Chat } from "../chat/chat.ts";
import { within } from "../deadline.ts";
import type { Prepare } from "../service/service.ts";
import { keepChannels } from "./channels.ts";
import { Desk } from "./desk.ts";
import { Link } from "./link.ts";
import { keepNick } from "./nick.ts";
import { readSettings } from "./settings.ts";

/** Together, less than the process waits for a front end. */
const LAST_REPLIES_MS = 11_000;
const GOODBYE_MS = 1000;

export const prepare: Prepare = (service, giveUp) => {
  const { config, log } = service;
  const settings = readSettings(config.read);
  const chat = new Chat(service);
  let desk: Desk | undefined;
  let ready: ((fields: Record<string, unknown>) => void) | undefined;

  const link = new Link(settings, log, {
    giveUp,
    welcomed: ({ nick, knowsAccounts }) => ready?.({ network: settings.network, nick, savesHeroes: knowsAccounts }),
    equip(connection) {
      keepNick(connection);
      keepChannels(connection);
      desk = new Desk(connection, chat, config.chatPrefix);
    },
  });

  return {
    start: () =>
      new Promise((resolve) => {
        ready = resolve;
        link.open();
      }),
    async close() {
      const connection = link.close();
      if (!connection || !desk) return;
      desk.close();
      for (const end = Date.now() + LAST_REPLIES_MS; !desk.isDone && Date.now() < end; ) await sleep(50);
      connection.quit();
      await within(GOODBYE_MS, connection.ended);
      connection.drop({ cause: "stopping" });
    },
  };
};
