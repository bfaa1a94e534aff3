import type { Request } from "../app/answerer.ts";
import type { Asker } from "../command/asker.ts";
import { refusalReply } from "../command/execute.ts";
import { Refusal } from "../refusal.ts";
import type { Reply } from "../reply/card.ts";
import { asRefusal } from "../service/log.ts";
import type { Service } from "../service/service.ts";
import { Throttle, tooFast } from "../service/throttle.ts";
import { plainText } from "./text.ts";

/** As much as Twitch lets a viewer type, and more than fits a line of IRC. */
const LONGEST_QUESTION = 500;

const HOW_TO_ASK = 'Ask a NetHack question, such as "can I eat a kobold", or give a command: "help" lists them.';

interface Answer extends Reply {
  readonly isRepeat?: boolean;
  /** The question itself was a private one. A refusal's `private` does not say, as it is always set. */
  readonly wasPrivate?: boolean;
}

/** The way from a line of chat to a reply. It never gives the means to read a path. */
export class Chat {
  private readonly warned = new Throttle(1);

  constructor(private readonly service: Pick<Service, "pythia" | "log" | "requests">) {}

  /** Never rejects. `isRepeat` marks a notice of the rate limit that this user has had, which a chat leaves unsaid. */
  async answer(typed: string, asker: Asker, game?: Request["game"]): Promise<Answer> {
    const { pythia, log, requests } = this.service;
    const wait = requests?.wait(asker.user);
    if (wait) return { ...refusalReply(tooFast(wait)), isRepeat: this.warned.wait(asker.user) > 0 };
    try {
      if (typed.length > LONGEST_QUESTION) throw new Refusal(`That is over ${LONGEST_QUESTION} characters long.`);
      const text = plainText(typed);
      if (!text) throw new Refusal(HOW_TO_ASK);
      const asked = { wasPrivate: false };
      const onPrivate = () => Object.assign(asked, { wasPrivate: true });
      return { ...(await pythia.anything(text, { asker, game, onPrivate })), ...asked };
    } catch (error) {
      return refusalReply(asRefusal(log, error));
    }
  }
}
