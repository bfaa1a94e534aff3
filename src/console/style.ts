import { PLAIN, type Style } from "../reply/layout.ts";

const painted =
  (codes: string) =>
  (text: string): string =>
    `\u001b[${codes}m${text}\u001b[0m`;

const COLORED: Style = {
  text: PLAIN.text,
  strong: painted("1"),
  code: painted("36"),
  command: (name) => painted("36")(PLAIN.command(name)),
  quote: (text) => painted("3")(PLAIN.quote(text)),
  faint: painted("2"),
  warning: (text) => painted("1;31")(PLAIN.warning(text)),
};

export const terminalStyle = (): Style => (process.stdout.isTTY && process.stdout.hasColors() ? COLORED : PLAIN);
