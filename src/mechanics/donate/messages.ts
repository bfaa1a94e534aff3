import { message } from "../shared/message.ts";
import type { DonationRules } from "./donation.ts";

const PIOUS = message('"Thou art indeed a pious individual."', "You gave too little for protection.");

export const DONATION_MESSAGES: DonationRules["says"] = {
  refused: [message('"Thou shalt regret thine action!"', "You gave nothing.")],
  cheapskate: [message('"Cheapskate."', "You gave too little to buy anything.")],
  thanks: [message('"I thank thee for thy contribution."', "You gave too little for clairvoyance or protection.")],
  pious: [PIOUS],
  clairvoyance: [PIOUS, message('"I bestow upon thee a blessing."', "You are clairvoyant for a while.")],
  protection: [message('"Thy devotion has been rewarded."', "You gained protection.")],
  generous: [message('"Thy selfless generosity is deeply appreciated."', "You gained no protection.")],
};

export const REWARDED = message('"Thou hast been rewarded for thy devotion."', "You gained protection.");
