// What a game supplies to the wish, and what goes in and comes out.
import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Quantity } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Artifact, Item, Monster, WishLists } from "../../tables/rows.ts";
import type { RandomRules } from "../random/random.ts";

export interface Wish extends Pick<Hero, "role" | "artifacts">, Partial<Pick<Hero, "alignment">> {
  /** The item that would arrive: an artifact's base, or the game's stand-in. */
  readonly item: Item;
  readonly artifact?: Artifact;
  readonly buc: Beatitude;
  readonly count: number;
  readonly enchantment: number;
  /** With the luckstone. */
  readonly luck: number;
  readonly exists: boolean;
  /** Artifacts wished for before, failures included. */
  readonly wishes: number;
  readonly lists: WishLists;
}

export type WishOutcome = Outcome<{
  readonly item: string;
  readonly count: Quantity;
  readonly enchantment: Quantity | "none";
  readonly buc: Beatitude | "none";
  readonly owner?: "yes" | "no";
}>;

/** What happens when the hero takes hold of an artifact. */
export interface Touch {
  /** It is another role's quest artifact, with a will of its own. */
  readonly blasts?: boolean;
  /** Nobody of another alignment can hold it. */
  readonly needs?: Hero["alignment"];
  /** Nobody of this role can hold it. */
  readonly shuns?: boolean;
}

export interface ArtifactOdds {
  /** The option that counts against the hero. */
  readonly by?: "artifacts" | "wishes";
  readonly chance: (count: number) => Chance;
}

export interface WishRules {
  readonly random: RandomRules;
  readonly artifactOdds: ArtifactOdds;
  /** Why this hero can never have the artifact, beyond their own quest artifact and `neverGranted`. */
  readonly barred?: (artifact: Artifact, wish: Wish) => string | undefined;
  /** What becomes of a wish for an artifact that is not granted. */
  readonly failure: "vanishes" | "asks again" | "crashes";
  /** What a wish for an existing artifact gives. */
  readonly copy: "stack" | "single" | "nothing";
  /** Artifacts whose base item is drawn anew for each game. */
  readonly drawnBases?: readonly string[];
  readonly touch: (artifact: Artifact, wish: Wish) => Touch;
  /** The chance that the artifact comes in the hands of its former owner. */
  readonly owner?: (artifact: Artifact, wish: Wish) => Chance;
  /** How many come, of an item that stacks. */
  readonly count: (wish: Wish, dice: Dice, random: RandomRules) => Quantity;
  /** A new ring's enchantment. Only a positive one need be exact. */
  readonly ringPlus: (dice: Dice, random: RandomRules) => number;
  /** Items that come as +0 whatever is asked. */
  readonly neverEnchanted?: (item: Item) => boolean;
  readonly emptyWands: readonly string[];
  /** Whether a werecreature escapes the ban on figurines of humans. */
  readonly wereFigurines: boolean;
  /** Why Pythia cannot answer, as a refusal's sentence. */
  readonly uncovered?: (name: string, wish: Wish, monster?: Monster) => string | undefined;
  /** What no option gives and could reverse the answer, to follow "Assuming". */
  readonly assumes?: (wish: Wish) => string | undefined;
}
