import type { Asked } from "../../src/ask/listen.ts";
import { allOf, examplesOf, firstOf, not, oneOf, resisting } from "../../src/ask/listen.ts";
import { heardTries } from "../../src/command/options/most.ts";

const count = heardTries("sits?|sittings");

export const asked: Asked = {
  examples: examplesOf(`
    odds of a wish from a throne
    throne odds
    I already see invisible, chance that a throne maps the level
    chance of a wish per sit on a throne
    should I sit on this throne
    is it safe to sit on a throne with 25 hp
    what can happen when I sit on a throne
    what are the effects of sitting on the castle throne
    how likely is a genocide from a throne
    chance that a throne identifies my pack
    if I keep sitting until the throne vanishes how likely is a wish
    sitting on a throne 5 times with luck 3
    can a throne give a wish with negative luck
    how much luck do I need for a throne wish
    does a <item> help with throne wishes
    how much damage can a throne shock do
    can a throne kill me without shock resistance
    how dangerous is the throne of <monster>
    is the wish from vlad's throne guaranteed
    throne in the tower with acid resistance
    chance that the throne disappears after one sit
    will a throne curse my items or summon monsters
    is a throne worth sitting on at luck -2
  `),
  needs: [/\bthrones?\b/, not(/\b(kick|loot|dig|zap)/), not(/^(?!.*\b(sit|sat|wish)).*throne rooms?\b/)],
  hears: {
    sits: firstOf(
      (heard) => count(heard)?.toString(),
      oneOf({
        all: ({ full }) =>
          /\b(until|till?|keep s|kept s|spam|repeatedly|over and over|to (exhaustion|the end)|eventually|guaranteed|per throne|us(e|ing) (it )?up)|\bbefore\b.*\b(vanish|disappear|gone|poof)/.test(
            full,
          ),
      }),
    ),
    place: oneOf({ vlad: /\bvlad|\btower\b/ }),
    status: allOf({
      shock: resisting("shock|elec\\w*|lightning"),
      acid: resisting("acid"),
      "see-invisible": /\b(have|with|already|got|can) (\w+ )?see[ -]invis/,
    }),
  },
  verdict: {
    ignores:
      "wish genocide identify castle vlad impaler tower vanish disappear resistance luck luckstone damage hurt harm die kill blessed uncursed immune electricity carrying cleared room x",
  },
};
