import { message } from "../shared/message.ts";

export const LIGHTSABER_MESSAGES = {
  harmless: message(
    "Your attack passes harmlessly through {monster}.",
    "A shade ignores most weapons. Silver or a blessed weapon hurts it; a lightsaber must be lit and blessed.",
  ),
  bladeHarmless: message(
    "Your lightsaber passes harmlessly through {monster}.",
    "In Hack'EM, ghosts and shades ignore a lightsaber unless it is +2 or better, or lit and blessed.",
  ),
} as const;
