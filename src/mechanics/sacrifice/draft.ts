import { totalLuck } from "../../hero/derive.ts";
import type { Dice } from "../../odds/dice.ts";
import { yesNo } from "../../odds/outcome.ts";
import { type God, godOf, luckAfter, type Standing } from "../gods/standing.ts";
import { type Offense, smite, type Wrath, wrath } from "../gods/wrath.ts";
import { rnl } from "../random/random.ts";
import { type Message, say, seenColor } from "../shared/message.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { OfferingOutcome, OfferingValues, Remark, Verdict } from "./outcome.ts";
import type { Offering, SacrificeRules, SacrificeStatus } from "./rules.ts";

const JOKES = [SAYS.wings, SAYS.pops, SAYS.particles];

/** One offering in progress: a draft of its outcome, and the small acts that the steps share. */
export class OfferingDraft {
  readonly after: OfferingValues;
  private readonly says: string[] = [];
  private telling = "";
  private suffered?: Wrath;
  private remarked?: Remark;

  constructor(
    readonly offering: Offering,
    readonly rules: SacrificeRules,
    readonly dice: Dice,
  ) {
    const { luck, anger, record, timeout, alignment, altar } = offering;
    this.after = {
      luck,
      anger,
      record,
      timeout,
      alignment,
      altar,
      gift: "none",
      corpse: "kept",
      protection: "kept",
      wrath: "none",
      demon: "none",
      minions: 0,
      priest: this.has("priest") ? "peaceful" : "none",
      wisdom: 0,
      aggravate: yesNo(false),
      petrified: yesNo(false),
    };
  }

  has(status: SacrificeStatus): boolean {
    return this.offering.status.has(status);
  }

  get god(): God {
    return godOf(this.offering.alignment);
  }

  get atHome(): boolean {
    return this.offering.altar === this.god;
  }

  get ownGod(): string {
    return this.offering.godName(this.god);
  }

  get altarGod(): string {
    return this.offering.godName(this.offering.altar);
  }

  /** The hero's standing so far. Only an offering's last act can make the timeout random. */
  get standing(): Standing {
    const { luck, anger, record, alignment } = this.after;
    const { luckstone, stoneBonus, timeout } = this.offering;
    return { luck, anger, record, alignment, luckstone, stoneBonus, timeout };
  }

  print(line: Message | string, slots?: Readonly<Record<string, string>>): string {
    const text = typeof line === "string" ? line : say(line, slots);
    this.says.push(text);
    return text;
  }

  /** Prints the line that a reply will quote. */
  tell(line: Message | string, slots?: Readonly<Record<string, string>>): void {
    this.telling = this.print(line, slots);
  }

  /** For an outcome whose own line is not tracked. */
  quoteNothing(): void {
    this.telling = "";
  }

  remark(remark: Remark): void {
    this.remarked = remark;
  }

  color(real: string): string {
    return seenColor(real, this.has("hallucinating"), this.dice);
  }

  changeLuck(change: number): void {
    this.after.luck = luckAfter(this.after.luck, change);
  }

  /** attrib.c adjalign */
  changeRecord(change: number): void {
    const record = this.after.record + change;
    this.after.record = change > 0 ? Math.min(record, this.offering.recordCap) : record;
  }

  /** Rolls rnl with the Luck that the hero has by now. */
  luckRoll(sides: number, passes: (roll: number) => boolean): boolean {
    return this.dice.happens(rnl(sides, totalLuck(this.standing), this.rules.random).odds().chance(passes));
  }

  /** pray.c consume_offering */
  consume(): void {
    this.after.corpse = "consumed";
    const { alignment } = this.offering;
    const lawful = this.has("blind") ? SAYS.disappears : SAYS.flash;
    const sober = {
      lawful,
      neutral: this.rules.wording.neutralConsumed,
      chaotic: SAYS.flame,
      unaligned: SAYS.hellfire,
    }[alignment];
    if (!this.has("hallucinating")) this.tell(sober);
    else if (this.rules.wording.moreJokes)
      this.print(
        this.dice.wording(
          "Your sacrifice <goes in some absurd way>!",
          JOKES.map((joke) => say(joke)),
        ),
      );
    else this.print(this.dice.among(JOKES));
  }

  /** priest.c angry_priest, mon.c setmangry */
  angerPriest(): void {
    if (this.after.priest !== "peaceful") return;
    this.after.priest = "angry";
    this.changeRecord(this.atHome ? -this.rules.recordLost.priest : 2);
  }

  private get offense(): Offense {
    const { level, place, status, godName } = this.offering;
    const { altar } = this.after;
    return { ...this.standing, level, place, status, godName, altar: altar === "gone" ? undefined : altar };
  }

  private suffer(suffered: Wrath): void {
    const { punishment, says, minions, wisdom } = suffered;
    this.after.wrath = punishment;
    this.after.minions += minions;
    this.after.wisdom += wisdom;
    this.says.push(...says);
    this.suffered = suffered;
  }

  sufferSmiting(god: God): void {
    this.suffer(smite(this.offense, god, this.rules.wrath));
  }

  sufferWrath(god: God): void {
    const suffered = wrath(this.offense, god, this.rules, this.dice);
    this.suffer(suffered);
    this.after.timeout = suffered.timeout;
    this.after.protection = "lost";
  }

  end(verdict: Verdict): OfferingOutcome {
    return {
      verdict,
      says: this.says,
      telling: this.telling,
      suffered: this.suffered,
      remark: this.remarked,
      values: this.after,
    };
  }
}
