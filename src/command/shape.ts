import * as z from "zod/mini";
import type { Option } from "./option.ts";

/** What an option's schema says, for registration, help and Tab completion. */
export interface Shape {
  readonly type: "string" | "integer" | "boolean";
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly enum?: readonly string[];
}

export const shapeOf = (option: Option<unknown, boolean>): Shape =>
  z.toJSONSchema(option.spec.schema, { io: "input" }) as Shape;
