import { totalLuck } from "../../hero/derive.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { yesNo } from "../../odds/outcome.ts";
import { type God, godOf, luckAfter, type Standing } from "../gods/standing.ts";
import { type Offense, smite, timeoutAfterWrath, type Wrath, wisdomLost, wrath } from "../gods/wrath.ts";
import { rnlBelow } from "../random/random.ts";
import { type Message, say, seenColor } from "../shared/message.ts";
import { SACRIFICE_MESSAGES as SAYS } from "./messages.ts";
import type { OfferingOutcome, OfferingValues, Remark, Verdict } from "./outcome.ts";
import type { Offering, SacrificeRules, SacrificeStatus } from "./rules.ts";

const JOKES = [SAYS.wings.text, SAYS.pops.text, SAYS.particles.text];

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

  /** With the Luck that the hero has by now. */
  private rnlBelow(bound: number, sides: number): Chance {
    return rnlBelow(bound, sides, totalLuck(this.standing), this.rules.random);
  }

  rollsBelow(bound: number, sides: number): boolean {
    return this.dice.happens(this.rnlBelow(bound, sides));
  }

  rollsAbove(bound: number, sides: number): boolean {
    return this.dice.happens(this.rnlBelow(bound + 1, sides).opposite);
  }

  private get consumed(): Message {
    const { alignment } = this.offering;
    if (alignment === "lawful") return this.has("blind") ? SAYS.disappears : SAYS.flash;
    if (alignment === "neutral") return this.rules.wording.neutralConsumed;
    return alignment === "chaotic" ? SAYS.flame : SAYS.hellfire;
  }

  /** pray.c consume_offering */
  consume(): void {
    this.after.corpse = "consumed";
    if (!this.has("hallucinating")) this.tell(this.consumed);
    else if (this.rules.wording.moreJokes)
      this.print(this.dice.wording("Your sacrifice <goes in some absurd way>!", JOKES));
    else this.print(this.dice.among(JOKES));
  }

  /** priest.c angry_priest, mon.c setmangry */
  angerPriest(): void {
    if (this.after.priest !== "peaceful") return;
    this.after.priest = "angry";
    this.changeRecord(this.atHome ? -this.rules.recordLost.priest : 2);
  }

  private get offense(): Offense {
    const { place, status, godName, luckstone, stoneBonus } = this.offering;
    const { luck, anger, record, alignment } = this.after;
    const altar = this.after.altar === "gone" ? undefined : this.after.altar;
    return { luck, luckstone, stoneBonus, anger, record, alignment, place, altar, status, godName };
  }

  private suffer(suffered: Wrath): void {
    const { punishment, says, minions } = suffered;
    this.after.wrath = punishment;
    this.after.minions += minions;
    this.after.wisdom -= wisdomLost(punishment, this.rules.wrath);
    this.says.push(...says);
    this.suffered = suffered;
  }

  sufferSmiting(god: God): void {
    this.suffer(smite(this.offense, god, this.rules.wrath));
  }

  sufferWrath(god: God): void {
    const { after, offering, rules } = this;
    this.suffer(wrath(this.offense, god, rules.wrath, this.dice));
    const fresh = timeoutAfterWrath(offering.level - Number(after.wrath === "drain"), rules.random);
    after.timeout = rules.wrath.keepsLongerTimeout && offering.timeout > 0 ? fresh.atLeast(offering.timeout) : fresh;
    after.protection = "lost";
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
