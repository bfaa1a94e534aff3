// A user's view of a bot that keeps nothing in memory: each interaction meets a new handler.
import { pino } from "pino";
import { Pythia } from "../../src/app/pythia.ts";
import { Handler } from "../../src/discord/handler.ts";
import { Store } from "../../src/store/store.ts";
import { controlsIn } from "../support/discord.ts";

export const [POSTED, UPDATED, EPHEMERAL] = [4, 7, 64];
export const MANAGER = { permissions: "32" };

export const handlerOn = (store = new Store()) => new Handler(new Pythia({ store }), pino({ level: "silent" }));

/** Gives the message, with how it was sent, its files and what a deferral would have been. */
export function botOn(store = new Store()) {
  return async (payload) => {
    const progress = { private: false };
    const { body, files } = await handlerOn(store).respond(payload, progress);
    return { ...body.data, how: body.type, files, progress };
  };
}

export const labelsOf = (message) => controlsIn(message).map(({ label }) => label ?? "(menu)");
export const textOf = ({ embeds }) => embeds[0].description;
