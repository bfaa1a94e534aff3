const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

/** The lines of piped input that are not blank. Windows tools save UTF-16, which its first two bytes give away. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  for await (const chunk of input) {
    decoder ??= new TextDecoder(BYTE_ORDER_MARKS[chunk.toString("hex", 0, 2)] ?? "utf-8");
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    // An endless line is refused for its length all the same, so its tail need not be kept.
    unfinished = (lines.pop() ?? "").slice(0, 100_000);
    yield* lines.filter((line) => line.trim());
  }
  if (unfinished.trim()) yield unfinished;
}
