import { type Packed, pack } from "../../src/ask/packed.ts";

/** Gives each string a number, in the order in which they are first met. */
export class Numbering {
  private readonly numbers = new Map<string, number>();

  constructor(first: readonly string[] = []) {
    first.forEach(this.of);
  }

  readonly of = (text: string): number => {
    if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
    return this.numbers.get(text) as number;
  };

  all(): string[] {
    return [...this.numbers.keys()];
  }

  /** For each string so far, which of these lists have it. */
  inverse(lists: readonly (readonly string[])[]): Packed {
    const holders = this.all().map((): number[] => []);
    for (const [i, list] of lists.entries()) for (const text of list) holders[this.of(text)]?.push(i);
    return pack(holders);
  }
}
