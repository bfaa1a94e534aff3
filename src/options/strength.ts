import { text } from "../command/kinds.ts";
import { Option } from "../command/option.ts";
import { Refusal } from "../refusal.ts";
import { quoted } from "../words.ts";

const STRENGTHS = "3 to 25, or 18/01 to 18/99, or 18/**";

/** Strength counts in steps: 18/01 is 19, 18/** is 118, and 19 to 25 are 119 to 125 (attrib.h STR18, STR19). */
export function strengthText(steps: number): string {
  if (steps <= 18 || steps > 118) return String(steps % 100);
  return `18/${steps === 118 ? "**" : String(steps - 18).padStart(2, "0")}`;
}

export const strength = new Option<number>({
  ...text(`Your Strength: ${STRENGTHS}`, 10).spec,
  expects: STRENGTHS,
  prose: false,
  resolve: (value, { option }) => {
    const [, digits, part] = /^(\d+)(?: ?\/ ?(\*\*?|100|\d\d?))?$/.exec(String(value)) ?? [];
    const whole = Number(digits);
    if (part && whole === 18) return 18 + (part.startsWith("*") ? 100 : Number(part));
    if (!part && whole >= 3 && whole <= 25) return whole > 18 ? 100 + whole : whole;
    throw new Refusal(`${option} must be ${STRENGTHS}, not ${quoted(String(value))}.`, { options: [option] });
  },
  show: strengthText,
  phrase: (value) => `Strength ${value}`,
});
