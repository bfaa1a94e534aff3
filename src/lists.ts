/** The element at `index`, where the caller knows that there is one. */
export function at<T>(list: readonly T[], index: number): T {
  if (index < 0 || index >= list.length) throw new RangeError(`no element ${index} among ${list.length}`);
  return list[index] as T;
}

/** The whole numbers from `low` to `high`, ends included. */
export function range(low: number, high: number): number[] {
  const numbers: number[] = [];
  for (let n = low; n <= high; n++) numbers.push(n);
  return numbers;
}

export const unique = <T>(list: readonly T[]): T[] => [...new Set(list)];

/** Keeps the entries that apply, so that a list can be written as `[condition && entry, ...]`. */
export function present<T>(list: readonly (T | false | "" | 0 | undefined)[]): T[] {
  const kept: T[] = [];
  for (let i = 0; i < list.length; i++) if (list[i]) kept.push(list[i] as T);
  return kept;
}

export function groupBy<T, K>(list: Iterable<T>, keyOf: (entry: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const entry of list) {
    const key = keyOf(entry);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return groups;
}

export const clamp = (n: number, low: number, high: number): number => Math.min(high, Math.max(low, n));

/** Computes a value on first use and keeps it. */
export function lazy<T>(compute: () => T): () => T {
  let kept: { value: T } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

/** Computes a value once for each owner, and forgets it with the owner. */
export function oncePer<K extends object, T>(compute: (owner: K) => T): (owner: K) => T {
  const kept = new WeakMap<K, T>();
  return (owner) => {
    const known = kept.get(owner);
    if (known !== undefined || kept.has(owner)) return known as T;
    const value = compute(owner);
    kept.set(owner, value);
    return value;
  };
}
