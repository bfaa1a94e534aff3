// The rows of the tables in data/games. docs/data.md explains each field.
import type * as z from "zod";
import type * as schemas from "./schemas.ts";

type Row<Name extends keyof typeof schemas> = z.infer<(typeof schemas)[Name]>;

export type About = Row<"about">;
export type Attack = Row<"attack">;
export type Monster = Row<"monster">;
export type Item = Row<"item">;
export type AppearancePool = Row<"appearancePool">;
export type Artifact = Row<"artifact">;
export type Race = Row<"race">;
export type Gift = Row<"gift">;
export type WishLists = Row<"wishLists">;
export type Fearless = Row<"fearless">;
export type Properties = Row<"properties">;
export type Ranks = Row<"ranks">;

/** `id` is the name in lower case, as the other tables write it. */
export type Role = Row<"role"> & { readonly id: string };

export type MonsterKey = Pick<Monster, "name" | "form">;

export interface BySize<T> {
  readonly small: T;
  readonly large: T;
}

export const hasTrait = (monster: Monster, trait: string): boolean => monster.traits.includes(trait);
