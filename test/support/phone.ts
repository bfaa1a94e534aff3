const COLUMNS = 40;

/** How many lines a message fills on a phone, its controls aside. */
export const phoneLines = ({ content, embeds }) =>
  [
    content,
    ...embeds.flatMap(({ title, description, fields, footer }) => [
      title,
      description,
      footer?.text,
      ...fields.flatMap(Object.values),
    ]),
  ]
    .filter(Boolean)
    .flatMap((text) => text.replace(/[*`\\]/g, "").split("\n"))
    .reduce((total, line) => total + Math.max(1, Math.ceil([...line].length / COLUMNS)), 0);
