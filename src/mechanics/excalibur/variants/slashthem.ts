// fountain.c dipfountain.
import { message } from "../../shared/message.ts";
import { EXCALIBUR_MESSAGES, type ExcaliburRules } from "../excalibur.ts";

export const slashthem = {
  prize({ alignment, role }) {
    if (role.id === "knight") return alignment === "chaotic" ? "Soulthief" : "Excalibur";
    return alignment === "lawful" ? "Excalibur" : undefined;
  },
  chosen: "Knights and the lawful",
  says: {
    ...EXCALIBUR_MESSAGES,
    soulthief: message(
      "From the murky depths, a hand reaches up to corrupt the sword.",
      "A chaotic Knight's long sword is now Soulthief: blessed, rustproof and free of rust.",
    ),
  },
  exceptions: ["The Lady never answers once Excalibur or Soulthief exists."],
} satisfies Partial<ExcaliburRules>;
