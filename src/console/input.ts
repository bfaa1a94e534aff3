import { type Decoder, decoderFor } from "../encoding.ts";

/** The lines of piped input that are not blank. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let unfinished = "";
  for await (const chunk of input) {
    decoder ??= decoderFor(chunk);
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    // An endless line is refused for its length all the same, so its tail need not be kept.
    unfinished = (lines.pop() ?? "").slice(0, 100_000);
    yield* lines.filter((line) => line.trim());
  }
  if (unfinished.trim()) yield unfinished;
}
