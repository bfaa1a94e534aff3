/** Chances in floating point, as a JSON answer has them. Impossible values are left out. */
export function decimals(
  chances: Iterable<readonly [string | number, number]>,
  digits: number,
): Record<string, string> {
  const printed: Record<string, string> = {};
  for (const [value, chance] of chances) if (chance > 0) printed[value] = String(Number(chance.toPrecision(digits)));
  return printed;
}
