// From what a player says about a hero to who prays.
import type { Context } from "../../src/command/define.ts";
import { integer } from "../../src/command/kinds.ts";
import type { Values } from "../../src/command/option.ts";
import * as hero from "../../src/command/options/hero.ts";
import { race, role } from "../../src/command/options/names.ts";
import { checkPair, completeCharacter } from "../../src/hero/character.ts";
import type { Petitioner } from "../../src/mechanics/pray/audience.ts";
import { prayers } from "../../src/mechanics/pray/games.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Race, Role } from "../../src/tables/rows.ts";
import { listed } from "../../src/words.ts";

const goTogether = (role?: Role, race?: Race): boolean => !role || !race || race.name in role.races;

const isUnaligned = (role?: Role): boolean => role?.alignments.includes("unaligned") ?? false;

export const petitionerOptions = {
  alignment: hero.anyAlignment
    .default("neutral")
    .savedIf((saved, others, game) =>
      (others.role ? [others.role as Role] : game.tables.roles()).some(
        (each) => isUnaligned(each) === (saved === "unaligned"),
      ),
    ),
  role: role.savedIf((saved, others) => goTogether(saved, others.race as Race | undefined)),
  race: race.savedIf((saved, others) => goTogether(others.role as Role | undefined, saved)),
};

export const fed = integer("In SpliceHack, the prayers that have cured your hunger, the last included", 0, 100)
  .phrase((n) => (n ? `fed by ${n} prayers` : "never fed by prayer"))
  .default(0);

type Question = Values<typeof petitionerOptions> & { readonly status: ReadonlySet<string>; readonly fed: number };

const hasWord = ({ ownStatus }: PrayerRules, word: string): boolean => ownStatus.some((own) => own === word);

function checkStatus({ status }: Question, { game, rules }: Context<PrayerRules>): void {
  for (const word of status) {
    if (hasWord(rules, word)) continue;
    const owners = prayers.games.filter((other) => hasWord(prayers.rulesIn(other), word)).map(({ title }) => title);
    if (owners.length)
      throw new Refusal(`status: ${word} means nothing in ${game.title}, only in ${listed(owners)}.`, {
        options: ["status"],
      });
  }
}

/** A typed alignment stands, as the hero may be a convert. Otherwise it follows from the role and race. */
export function petitionerOf(question: Question, context: Context<PrayerRules>): Omit<Petitioner, "status"> {
  const { game, rules, origin, caveat } = context;
  const { role, race, status } = question;
  checkStatus(question, context);
  checkPair(game, role, race);
  if (question.fed && !rules.hungerPenalty) caveat(`Not taken into account: fed, which ${game.title} does not count.`);
  const stated = origin("alignment") === "default" ? undefined : question.alignment;
  if (rules.characterIn) return rules.characterIn(game, { role, race, alignment: stated }, status);
  const isInfidel = stated === "unaligned" || isUnaligned(role);
  if (status.has("idol") && !isInfidel)
    throw new Refusal("status: only an Infidel is helped by the idol; add role:infidel.", { options: ["status"] });
  if (!isInfidel && (stated || !(role || race))) return { role, race, alignment: question.alignment };
  const character = completeCharacter(game, { role, race, alignment: stated }, status.has("converted"));
  return { role: isInfidel ? character.role : role, race, alignment: character.alignment };
}
