// The words that the games print before an item's name (objnam.c doname).
import { type Adjective, adjective, COMMON_ADJECTIVES } from "./parts.ts";

export const COOKED =
  "homemade|(?:french|deep|stir) fried|pickled|boiled|smoked|dried|szechuan|broiled|sauteed|candied|pureed";

export const ADJECTIVES: readonly Adjective[] = [
  adjective("(?:pair|set)s? of"),
  adjective(String.raw`[+-] ?\d{1,3}`, "plus"),
  adjective("(?:very |thoroughly )?(?:rusty|burnt|corroded|rotted|cracked|fractured|deteriorated)", "erosion"),
  adjective("(?:rust|fire|corrode|rot|erode|shatter)-?proof|fixed|tempered|indestructible|unbreakable", "proof"),
  adjective("partly used", "used"),
  adjective("poisoned", "poison"),
  adjective("diluted|empty|trapped|(?:un)?locked|broken|moist|wet|historic|hazy|(?:un)?lit", "state"),
  // A glob's size, and how a tin was cooked.
  adjective("(?:small|medium|(?:very )?large)(?= globs? )", "state"),
  adjective(`(?:${COOKED})(?= tins? )`, "state"),
  ...COMMON_ADJECTIVES,
];

/** Only where an item's make varies, as elsewhere "silver long sword" is no item at all. */
export const WITH_MAKES: readonly Adjective[] = [
  ...ADJECTIVES,
  adjective(
    "iron|steel|shadowsteel|metal(?:lic)?|copper|bronze|lead|silver|gold(?:en)?|platinum|mithril|adamantine",
    "material",
  ),
  adjective(
    "wood(?:en)?|(?:dragon ?)?bone|dragon ?hide|leather|cloth|spider silk|paper|wax|flesh|shell|chitin",
    "material",
  ),
  adjective("plastic|glass|obsidian|gem(?:stone)?|stone|mineral|salt|firmament|hemargyos", "material"),
  adjective("inferior|superior|exceptional|oilskin|magical|preserved|tiny|small|large|huge|gigantic", "state"),
  adjective("drugged|envenomed|oiled|silvered|filth-crusted|(?:drug|acid|ergot)-coated", "state"),
];
