// Strength counts in steps: 18/01 is 19, 18/** is 118, and 19 to 25 are 119 to 125 (attrib.h STR18, STR19).

export function strengthText(steps: number): string {
  if (steps <= 18 || steps > 118) return String(steps % 100);
  return `18/${steps === 118 ? "**" : String(steps - 18).padStart(2, "0")}`;
}

export function readStrength(text: string): number | undefined {
  const [, digits, part] = /^(\d+)(?: ?\/ ?(\*\*?|100|\d\d?))?$/.exec(text) ?? [];
  const whole = Number(digits);
  if (part) return whole === 18 ? 18 + (part.startsWith("*") ? 100 : Number(part)) : undefined;
  return whole >= 3 && whole <= 25 ? (whole > 18 ? 100 + whole : whole) : undefined;
}

/** On the scale of the other attributes, 3 to 25 (attrib.c acurrstr). */
export const evenStrength = (steps: number): number =>
  steps <= 18 ? steps : steps <= 121 ? 19 + Math.floor(steps / 50) : steps - 100;
