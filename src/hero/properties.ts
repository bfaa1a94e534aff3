/** What a hero can have or resist, by the word that is typed and the name that is shown. */
export const PROPERTY_NAMES = {
  "magic-resistance": "magic resistance",
  reflection: "reflection",
  "free-action": "free action",
  fire: "fire resistance",
  cold: "cold resistance",
  sleep: "sleep resistance",
  shock: "shock resistance",
  poison: "poison resistance",
  disintegration: "disintegration resistance",
  acid: "acid resistance",
  petrification: "stoning resistance",
  drain: "drain resistance",
  sickness: "sickness resistance",
  "hallucination-resistance": "hallucination resistance",
  "blindness-resistance": "blinding resistance",
  "half-physical": "half physical damage",
  "half-spell": "half spell damage",
  "life-saving": "life saving",
  speed: "speed",
  "very-fast": "great speed",
  telepathy: "telepathy",
  teleportitis: "teleportitis",
  "teleport-control": "teleport control",
  "polymorph-control": "polymorph control",
  unchanging: "unchanging",
  invisible: "invisibility",
  "see-invisible": "see invisible",
  displacement: "displacement",
  stealth: "stealth",
  searching: "searching",
  warning: "warning",
  protection: "protection",
  regeneration: "regeneration",
  "slow-digestion": "slow digestion",
  breathless: "magical breathing",
  levitation: "levitation",
  flying: "flying",
  conflict: "conflict",
} as const;

export type Property = keyof typeof PROPERTY_NAMES;

export const PROPERTIES = Object.keys(PROPERTY_NAMES) as Property[];

export const propertyNamed = (name: string): Property | undefined =>
  PROPERTIES.find((property) => PROPERTY_NAMES[property] === name);
