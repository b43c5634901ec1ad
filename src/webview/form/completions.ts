import { spellName } from "../../base/formula-names";

const MOST = 8;

export interface Completion {
  label: string;
  /** The whole formula once it is accepted, and where the caret then goes. */
  text: string;
  caret: number;
}

/** The columns and functions that the word before the caret could become. */
export function completions(text: string, caret: number, columns: readonly string[], functions: readonly string[]): Completion[] {
  const before = text.slice(0, caret);
  const open = before.replace(/`[^`]*`|"[^"]*"|'[^']*'/g, (closed) => " ".repeat(closed.length));
  const quoted = open.indexOf("`");
  if (quoted < 0 && /["']/.test(open)) return [];
  const start =
    quoted >= 0 ? quoted : (/(?<![\p{L}\p{N}_.])[\p{L}_][\p{L}\p{N}_.]*$/u.exec(open)?.index ?? (text.trim() === "" ? caret : -1));
  if (start < 0) return [];
  const typed = before.slice(quoted >= 0 ? start + 1 : start).toLowerCase();
  const after = text.slice(caret).replace(quoted >= 0 ? /^`/ : /^[\p{L}\p{N}_.]*/u, "");
  const starts = (name: string): boolean => name.toLowerCase().startsWith(typed);
  const inside = columns.filter((name) => !starts(name) && typed.length > 2 && name.toLowerCase().includes(typed));
  const offers = [
    ...[...columns.filter(starts), ...inside].map((name) => ({ label: name, insert: spellName(name) })),
    ...(quoted >= 0 || typed === "" ? [] : functions.filter(starts).map((name) => ({ label: `${name}()`, insert: `${name}(` }))),
  ];
  return offers
    .map(({ label, insert }) => ({ label, text: text.slice(0, start) + insert + after, caret: start + insert.length }))
    .filter((offer) => offer.text !== text)
    .slice(0, MOST);
}
