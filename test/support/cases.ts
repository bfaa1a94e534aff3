const DEBRIS = /\bundefined\b|\bNaN\b|\[object |\n\s+at .+:\d+:\d+/;

const read = (reply, path) => String(path.split(".").reduce((value, key) => value?.[key], reply));
const patterns = (byPath = {}) =>
  Object.entries(byPath).flatMap(([path, list]) => list.map((text) => [path, new RegExp(text, "i")]));

/** How an answer falls short of a case, if it does. */
export function faultOf({ ok, match, avoid, range }, reply) {
  if (ok !== undefined && reply.ok !== ok) return `ok is ${reply.ok}: ${reply.text}`;
  if (!reply.text || reply.text.length > 6000 || DEBRIS.test(reply.text)) return `bad text: ${reply.text}`;
  for (const [path, pattern] of patterns(match))
    if (!pattern.test(read(reply, path))) return `${path} lacks ${pattern}: ${read(reply, path)}`;
  for (const [path, pattern] of patterns(avoid))
    if (pattern.test(read(reply, path))) return `${path} has ${pattern}: ${read(reply, path)}`;
  if (!range) return undefined;
  const totals = Object.keys(reply.odds.total).map(Number);
  const found = [Math.min(...totals), Math.max(...totals)];
  return found.join() === range.join() ? undefined : `total runs ${found.join(" to ")}`;
}
