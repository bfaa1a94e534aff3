export interface PolymorphRules {
  /** System shock comes if an even roll from 0 to this exceeds Constitution. */
  readonly shockRoll: number;
  /** The chance, in 19, that a new man's hit points come to nothing. */
  readonly witherings: (hp: number, from: number, to: number) => number;
  /** Races whose polymorph has rules of its own. */
  readonly uncoveredRaces: readonly string[];
  /** Items that a zap passes over. */
  readonly proof: readonly string[];
  /** Items that can shudder, but never change. */
  readonly unchanging: readonly string[];
  /** What every reply about a pile must add. */
  readonly pileRemark?: string;
}
