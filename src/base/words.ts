/** 1234567 as "1,234,567". `Intl` would cost more to start than a small analysis takes. */
export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "2,000 rows". */
export function plural(value: number, one: string, many: string = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`;
}

/** "a, b and c", cut to "a, b and 7 more" past `most`. */
export function list(items: readonly string[], conjunction: string = "and", most: number = 8): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${count(items.length - most + 1)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

export function quoteList(items: readonly string[], conjunction: string = "and"): string {
  return list(items.map(quote), conjunction);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function editDistance(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 1; j <= b.length; j++) {
      const substitution = diagonal + (a[i - 1] === b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = Math.min(substitution, row[j] + 1, row[j - 1] + 1);
    }
  }
  return row[b.length];
}

/** The candidate that `name` most plausibly misspells, if any. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  const wanted = name.toLowerCase().slice(0, 80);
  let best: string | undefined;
  let bestScore = 0.51;
  for (const candidate of candidates.slice(0, 5000)) {
    const text = candidate.toLowerCase().slice(0, 80);
    const share = editDistance(wanted, text) / Math.max(wanted.length, text.length);
    const score = text.startsWith(wanted) || wanted.startsWith(text) ? Math.min(share, 0.4) : share;
    if (score < bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}

/** The way out of a wrong name: the nearest one, or else what there is to choose from. */
export function suggest(name: string, candidates: readonly string[]): string {
  const near = nearest(name, candidates);
  if (near !== undefined) return `Did you mean ${quote(near)}?`;
  return candidates.length > 0 ? `Choose from ${quoteList(candidates, "or")}.` : "There are none to choose from.";
}

/** A number to a given unit: "12 kg", "26%", "$5". */
export function withUnit(number: string, unit: string | undefined): string {
  if (!unit) return number;
  return /^\p{Sc}$/u.test(unit) ? number.replace(/^([−-]?)/, (sign) => sign + unit) : unit === "%" ? `${number}%` : `${number} ${unit}`;
}
