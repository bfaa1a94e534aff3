// The rows of the tables in data/games. docs/data.md explains each field.

export interface About {
  /** Whether one kind of item comes in several materials or makes. */
  readonly itemsVary?: boolean;
  /** The monsters that are born invisible, besides the stalker and the black light. */
  readonly invisible?: readonly string[];
}

export interface Attack {
  readonly how: string;
  readonly effect: string;
  readonly dice?: string;
  readonly minLevel?: number;
  readonly minInsight?: number;
}

export interface Monster {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly form?: string;
  readonly symbol: string;
  readonly color: string;
  readonly level: number;
  readonly difficulty?: number;
  readonly speed: number;
  readonly ac: number;
  readonly mr: number;
  readonly alignment: number;
  readonly attacks: readonly Attack[];
  readonly weight: number;
  readonly nutrition: number;
  readonly size: string;
  readonly resists?: readonly string[];
  readonly conveys?: readonly string[];
  readonly frequency: number;
  readonly generates: readonly string[];
  readonly group?: readonly string[];
  readonly corpse: boolean;
  readonly corpseAs?: string;
  readonly corpseForm?: string;
  readonly genocidable: boolean;
  readonly traits?: readonly string[];
  readonly experience?: number;
  readonly enchantmentToHit?: number;
  readonly hitsAsEnchantment?: number;
}

export interface BySize<T> {
  readonly small: T;
  readonly large: T;
}

export interface Item {
  readonly name: string;
  readonly class: string;
  readonly appearance?: string;
  readonly shuffled: boolean;
  readonly shuffleGroup?: string;
  readonly price: number;
  readonly weight: number;
  readonly magical: boolean;
  readonly material?: string;
  readonly frequency: number;
  readonly probability: number;
  readonly slot?: string;
  readonly ac?: number;
  readonly magicCancellation?: number;
  readonly damageReduction?: number;
  readonly nutrition?: number;
  readonly spellLevel?: number;
  readonly school?: string;
  readonly skill?: string;
  readonly hands?: number;
  readonly toHit?: number;
  readonly kind?: string;
  /** For each size, either dice or a range. */
  readonly damage?: Partial<BySize<string>>;
  readonly damageBothBlades?: BySize<string>;
  readonly damageRange?: Partial<BySize<readonly [number, number]>>;
}

export interface AppearancePool {
  readonly group: string;
  readonly appearances: readonly string[];
}

export interface Artifact {
  readonly name: string;
  readonly base: string;
  readonly cost: number;
  readonly alignment: string;
  readonly role?: string;
  readonly race?: string;
  readonly gift: boolean;
  readonly quest: boolean;
  readonly giftValue?: number;
  readonly attack?: string;
  readonly toHitBonus?: string;
  readonly damageBonus?: string;
  readonly damageMultiplier?: number;
  readonly baneOf?: readonly string[];
  readonly wielded?: readonly string[];
  readonly carried?: readonly string[];
  readonly invoke?: string;
  readonly traits?: readonly string[];
}

export interface Role {
  readonly kind: "role";
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly gods?: Readonly<Record<string, string>>;
  /** Each legal race, with its legal alignments. */
  readonly races: Readonly<Record<string, readonly string[]>>;
  readonly alignments: readonly string[];
  readonly questArtifact: string;
  readonly maxSkills: Readonly<Record<string, string>>;
}

export interface Race {
  readonly kind: "race";
  readonly name: string;
  readonly adjective: string;
  readonly alignments: readonly string[];
  readonly maxIntelligence: number;
}

/** An artifact that a sacrifice can give. Roles and races are in lower case here. */
export interface Gift {
  readonly name: string;
  readonly alignment: string;
  readonly role?: string;
  readonly neverGivenTo: readonly string[];
  readonly giftValue?: number;
  readonly sameSkillAs?: readonly string[];
  readonly maxSkill?: Readonly<Record<string, string>>;
}

/** What was found by wishing for every item and artifact. Each list holds names. */
export interface WishLists {
  readonly stacks: readonly string[];
  readonly sureUpTo20: readonly string[];
  readonly sureUpTo7: readonly string[];
  readonly naturalCount: Readonly<Record<string, readonly string[]>>;
  readonly enchantable: readonly string[];
  readonly charges: Readonly<Record<string, readonly [number, number]>>;
  readonly substitutes: Readonly<Record<string, string>>;
  readonly refused: readonly string[];
  readonly misread: readonly string[];
  readonly neverGranted: readonly string[];
}

export type MonsterKey = Pick<Monster, "name" | "form">;

export interface Fearless {
  readonly ignoresElbereth: readonly MonsterKey[];
  readonly ignoresScareMonster: readonly MonsterKey[];
  readonly sometimesIgnoresScareMonster: readonly MonsterKey[];
}

export const hasTrait = (monster: Monster, trait: string): boolean => monster.traits?.includes(trait) ?? false;
