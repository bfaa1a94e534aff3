import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import type { Card } from "../../src/reply/card.ts";
import { fieldsOf, ROOM_FOR_A_LOOK_UP, shown } from "../../src/reply/fields.ts";
import type { Artifact } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed } from "../../src/words.ts";
import { damageText } from "../item/card.ts";

const POWERS = ["Bonus", "Against", "Wielded or worn", "Carried", "Invoked"];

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

export function artifactCard(artifact: Artifact, game: Game): Card {
  const { name, base, alignment, cost, baneOf, wielded, carried, invoke, traits } = artifact;
  const item = game.tables.items().find((row) => row.name === base);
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
  return {
    title: name,
    lead: `${capitalized(alignment)} ${base}, ${grouped(cost)} zm`,
    lines: shown(fields, ["Base item", "Alignment", "Cost"]),
    room: ROOM_FOR_A_LOOK_UP,
    summary: present([
      `${capitalized(alignment)} ${base}`,
      ...fields.filter(({ label }) => POWERS.includes(label)).map(({ label, text }) => `${label}: ${text}`),
    ]).join(". "),
    fields,
    notes: ["Powers that the game ties to this artifact by name are not in its table; the wiki has those."],
    followUps: present([item && { label: "Base item", line: formatLine("item", { name: base, game: game.id }) }]),
    facts: artifact,
    wiki: name,
  };
}
