import type { Asked } from "../../src/ask/listen.ts";
import { examplesOf, firstOf, numberBy, oneOf } from "../../src/ask/listen.ts";
import { offeringListeners } from "../sacrifice/questions.ts";

export const asked: Asked = {
  examples: examplesOf(`
    how many sacrifices until a gift
    how many corpses until I get <artifact>
    how many <monster> do I need to sacrifice for <artifact>
    how many <monster> corpses for a gift as a <role>
    how many difficulty 5 corpses do I need for an artifact
    expected number of sacrifices for <artifact>
    on average how many offerings before my first gift
    how long does altar camping take for <artifact>
    how much sacrificing to get <artifact> as a lawful <race> <role>
    how many corpses to mollify my angry god
    how many sacrifices to calm my god at anger 3
    how many <monster> to appease my god
    how many sacrifices until I can pray again
    how many corpses to clear a prayer timeout of 500
    how many corpses for a second gift
    altar farming for <artifact>, how long
    is camping an altar for <artifact> worth it
    how many <monster> for an artifact
    average corpses needed for a gift with luck 5
  `),
  needs: [
    /how (many|much|long)|number of|expected|average|\bcamp|\bfarm/,
    /\bsac|corpses|\boffer|\baltar|mollif|appease|\bgift|how many <monster>|\bcamp/,
  ],
  hears: {
    ...offeringListeners,
    goal: firstOf(
      ({ artifacts }) => artifacts[0]?.row.name,
      oneOf({
        mollify: /mollif|appease|\bcalm|\b(angry|anger)(?!.*\b(gift|pray))/,
        gift: /gift|artifact/,
        pray: /\bpray|timeout/,
      }),
    ),
    anger: firstOf(numberBy("anger"), ({ rest }) => (/mollif|appease|\b(calm|angry|anger)/.test(rest) ? 1 : undefined)),
  },
  verdict: { ignores: "neutral chaotic level luckstone blessed uncursed cursed alignment record exist sitting" },
};
