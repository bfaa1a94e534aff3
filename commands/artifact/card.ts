import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import type { Card } from "../../src/reply/card.ts";
import { fieldSentence, fieldsOf, ROOM_FOR_A_LOOK_UP, shown } from "../../src/reply/fields.ts";
import { lineText, PLAIN } from "../../src/reply/layout.ts";
import { caveatsOn } from "../../src/tables/meanings.ts";
import type { Artifact } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed } from "../../src/words.ts";
import { damageText } from "../item/card.ts";
import { isPart, knownPart, POWERS, partSentence } from "../item/known.ts";

const LABELS = { alignment: "Alignment", damage: "Bonus", base: "Base item", cost: "Cost", source: "Source" } as const;

const ALL_LABELS = { ...LABELS, ...POWERS };
const POWER_NAMES = Object.keys(POWERS) as (keyof typeof POWERS)[];

export const SUBJECTS = Object.keys(ALL_LABELS) as (keyof typeof ALL_LABELS)[];

function bonusText({ toHitBonus, damageBonus, damageMultiplier, attack }: Artifact): string {
  const kind = attack && attack !== "physical" ? `${attack} damage` : "damage";
  const damage = present([damageMultiplier && `×${damageMultiplier}`, damageBonus && `+${damageBonus}`]).join(" and ");
  return present([
    toHitBonus && `+${toHitBonus} to hit`,
    damage ? `${damage} ${kind}` : kind !== "damage" && `${attack} attack`,
  ]).join(", ");
}

function sourceText({ quest, gift, giftValue, role, race }: Artifact): string {
  const owner = present([role, race]).join(", ");
  const sacrifice = `a sacrifice gift${giftValue ? ` (corpse value ${giftValue} or more${role ? ", except for its own role" : ""})` : ""}`;
  return present([quest && "a quest artifact", gift ? sacrifice : "never a gift", owner && `belongs to ${owner}`]).join(
    "; ",
  );
}

export function artifactCard(artifact: Artifact, game: Game, about?: (typeof SUBJECTS)[number]): Card {
  const { name, base, alignment, cost, baneOf, wielded, carried, invoke, traits } = artifact;
  const item = game.tables.findItem(base);
  const fields = fieldsOf({
    "Base item": base,
    Alignment: alignment,
    Cost: `${grouped(cost)} zm`,
    "Base damage": item && damageText(item),
    Bonus: bonusText(artifact),
    Against: baneOf && listed(baneOf),
    "Wielded or worn": wielded?.join(", "),
    Carried: carried?.join(", "),
    Invoked: invoke,
    Traits: traits?.join(", "),
    Source: sourceText(artifact),
  });
  const known = knownPart(name, game, about && !isPart(about));
  const figures = `${capitalized(alignment)} ${base}, ${grouped(cost)} zm.`;
  const told = POWER_NAMES.filter((part) => known?.entry[part]).map((part) => POWERS[part]);
  const table = shown(fields, ["Base item", "Alignment", "Cost", ...told]);
  const inWords = known && isPart(about) ? partSentence(known, about) : undefined;
  const asked = about && (inWords ?? fieldSentence(fields, ALL_LABELS[about]));
  const [lead = figures, ...rest] = present([asked, known?.entry.does, figures]);
  const lines = [...rest, ...(known?.lines ?? []), ...table].filter((line) => lineText(line, PLAIN) !== lead);
  return {
    title: name,
    preface: known?.preface,
    source: known?.source,
    lead,
    gist: asked ? [asked] : undefined,
    assuming: caveatsOn("artifacts", artifact, game.tables).join(" ") || undefined,
    further: lines.map((line) => lineText(line, PLAIN)),
    lines,
    room: ROOM_FOR_A_LOOK_UP,
    fields,
    notes: present([
      !known && "Powers that the game ties to this artifact by name are not in its table; the wiki has those.",
    ]),
    followUps: present([item && { label: "Base item", line: formatLine("item", { name: base, game: game.id }) }]),
    facts: artifact,
    wiki: name,
  };
}
