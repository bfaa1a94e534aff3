import type { Scalar } from "../reply/card.ts";

/** A value as Discord sends it. Registration, validation, help and Tab completion all come from this. */
export interface Shape {
  readonly type: "string" | "integer" | "boolean";
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly enum?: readonly string[];
}

export function hasShape(value: unknown, { type, minimum, maximum, maxLength, enum: words }: Shape): value is Scalar {
  if (type === "boolean") return typeof value === "boolean";
  if (type === "integer")
    return Number.isInteger(value) && Number(value) >= (minimum ?? -Infinity) && Number(value) <= (maximum ?? Infinity);
  if (typeof value !== "string") return false;
  return words ? words.includes(value) : value !== "" && value.length <= (maxLength ?? Infinity);
}
