export const KEYWORDS: ReadonlySet<string> = new Set(["and", "or", "not", "in"]);

/** A column's name as a formula must spell it. */
export function spellName(name: string): string {
  return /^[\p{L}_][\p{L}\p{M}\p{N}_.]*$/u.test(name) && !KEYWORDS.has(name.toLowerCase()) ? name : `\`${name.replaceAll("`", "``")}\``;
}
