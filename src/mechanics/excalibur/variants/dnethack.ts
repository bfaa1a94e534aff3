// fountain.c dipfountain, dowaterdemon and dowaternymph.
import { message } from "../../shared/message.ts";
import { type ExcaliburRules, EXCALIBUR_MESSAGES as SAYS } from "../excalibur.ts";

export const dnethack = {
  species: { demon: "marid", nymph: "naiad" },
  says: {
    ...SAYS,
    refused: message("A freezing mist rises from the water and envelops the sword.", SAYS.refused.meaning),
    demon: message("You unleash a marid!", "A dangerous water spirit. Leave, unless it grants a wish."),
    nymph: message("You attract a naiad!", SAYS.nymph.meaning),
  },
} satisfies Partial<ExcaliburRules>;
