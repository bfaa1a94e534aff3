// The variants that descend from vanilla without passing through SLASH'EM.
import { variantOf } from "./game.ts";
import { nethack343, nethack367, nethack500 } from "./vanilla.ts";

export const xnethack = variantOf(nethack500, { id: "xnethack", title: "xNetHack", aliases: ["xnh", "xnet"] });

export const splicehack = variantOf(nethack500, { id: "splicehack", title: "SpliceHack", aliases: ["splice", "spl"] });

export const evilhack = variantOf(nethack367, { id: "evilhack", title: "EvilHack", aliases: ["evil", "eh"] });

export const hackem = variantOf(evilhack, { id: "hackem", title: "Hack'EM", aliases: ["hackm", "hem"] });

export const unnethack = variantOf(nethack343, { id: "unnethack", title: "UnNetHack", aliases: ["unh", "un", "unnh"] });

export const brass = variantOf(nethack343, { id: "brass", title: "NetHack brass", aliases: ["nh brass"] });

export const dnethack = variantOf(nethack343, { id: "dnethack", title: "dNetHack", aliases: ["dnh", "dnao"] });

export const notdnethack = variantOf(dnethack, {
  id: "notdnethack",
  title: "notdNetHack",
  aliases: ["ndnh", "notdnh"],
});

export const notnotdnethack = variantOf(notdnethack, {
  id: "notnotdnethack",
  title: "notnotdNetHack",
  aliases: ["nndnh", "notnotdnh"],
});
