import type { Asked } from "../../src/ask/listen.ts";

const ABOUT_PRIVACY =
  /\bprivacy\b|\b(store|keep|know|log|save)s? about me\b|\bmy (personal )?data\b|\b(replies|answers) (are )?private\b/;

/** Words only lead to the statement. Only the command itself changes the default. */
export const asked: Asked = {
  examples: [],
  form: ({ original }) => (ABOUT_PRIVACY.test(original.toLowerCase()) ? {} : undefined),
};
