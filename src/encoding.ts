export type Decoder = InstanceType<typeof TextDecoder>;

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

/** Windows tools save UTF-16, which the first two bytes of a file give away. */
export const decoderFor = (start: Buffer): Decoder =>
  new TextDecoder(BYTE_ORDER_MARKS[start.toString("hex", 0, 2)] ?? "utf-8");
