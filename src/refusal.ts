export interface RefusalDetails {
  /** The options at fault, the likeliest culprit first. */
  readonly options?: readonly string[];
  /** Values of the first of those options that would be answered. */
  readonly choices?: readonly string[];
  /** Command lines that may be what was meant. */
  readonly followUps?: readonly string[];
  /** Words to search the wiki for. */
  readonly search?: string;
}

/** A question that cannot be answered. Its message is one sentence, meant for the player. */
export class Refusal extends Error {
  readonly options: readonly string[];
  readonly choices: readonly string[];
  readonly followUps: readonly string[];
  readonly search?: string;

  constructor(message: string, { options = [], choices = [], followUps = [], search }: RefusalDetails = {}) {
    super(message);
    this.options = options;
    this.choices = choices;
    this.followUps = followUps;
    this.search = search;
  }
}
