// What is known, as one game has it. scripts/knowledge compiles data/knowledge into these; docs/knowledge.md has the format.

interface Sourced {
  /** Files and functions of the game. */
  readonly source: string;
}

/** For an item or an artifact. */
export interface ItemEntry extends Sourced {
  readonly about: readonly string[];
  readonly does: string;
  readonly danger?: string;
  /** Trying it unidentified does harm. */
  readonly risky?: boolean;
  readonly blessed?: string;
  readonly cursed?: string;
  readonly confused?: string;
  readonly tell?: string;
  readonly wielded?: string;
  readonly carried?: string;
  readonly invoked?: string;
  readonly notes: readonly string[];
}

export interface MessageEntry extends Sourced {
  readonly text: readonly string[];
  readonly means: string;
  readonly urgent?: boolean;
  readonly wiki?: string;
}

export interface TopicEntry extends Sourced {
  readonly title: string;
  readonly aliases: readonly string[];
  readonly lead: string;
  readonly facts: readonly string[];
  /** The titles of the topics that are most like it, worked out by the build. */
  readonly related: readonly string[];
  readonly urgent?: boolean;
  /** A command that works the figures out. */
  readonly command?: string;
  readonly wiki?: string;
}

/** For the monsters named, or for all that have an attack with one of these effects. */
export interface MonsterEntry extends Sourced {
  readonly about: readonly string[];
  readonly effects: readonly string[];
  /** The kinds of attack that `effects` is limited to. With none, it is for blows that touch you. */
  readonly how: readonly string[];
  readonly danger: string;
  readonly stops: string;
  readonly deadly?: boolean;
  readonly notes: readonly string[];
}

export interface Entries {
  readonly items: ItemEntry;
  readonly messages: MessageEntry;
  readonly topics: TopicEntry;
  readonly monsters: MonsterEntry;
}

export type Kind = keyof Entries;
