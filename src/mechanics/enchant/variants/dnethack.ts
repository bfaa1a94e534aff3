// read.c seffects and wield.c chwepon.
import { message } from "../../shared/message.ts";
import { changeOf, type Enchanting, type EnchantRules, evaporate, outcome } from "../enchant.ts";

const FADES = message(
  "Your {item} violently {glow} {color} for a while and then {fade}.",
  "You enchanted an artifact beyond its safe limit, and it fell to +0.",
);

const ARMOR_FADES = message("Your {item} violently {glow} {color} for a while, then {fade}.", FADES.meaning);

export const MESSAGES = [FADES, ARMOR_FADES];

const OWN_CAPS = ["The Rod of Seven Parts", "The Pen of the Void", "The Annulus"];

function uncovered({ artifact, role }: Enchanting): string | undefined {
  const name = artifact?.name ?? "";
  if (OWN_CAPS.includes(name)) return `${name} has a cap of its own`;
  return name === "The Robe of the Archmagi" && role?.id === "wizard"
    ? `${name} has a limit of its own for a Wizard`
    : undefined;
}

export const dnethack = {
  weaponChange: changeOf(10),
  overload: (enchanting) =>
    enchanting.artifact
      ? outcome(enchanting, 0, enchanting.item.class === "armor" ? ARMOR_FADES : FADES)
      : evaporate(enchanting),
  uncovered,
} satisfies Partial<EnchantRules>;
