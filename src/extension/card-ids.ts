import type { Options } from "../report/form";

export interface Identified {
  id: number;
  entry: Options;
}

let lastId = 0;

/** Gives each card the id that it had before an edit, so that it keeps its folds, its focus and its plots. */
export function identify(entries: readonly Options[], before: readonly Identified[]): Identified[] {
  const free = new Set(before);
  const ids = new Array<number | undefined>(entries.length);
  const texts = new Map([...entries, ...before.map(({ entry }) => entry)].map((entry) => [entry, JSON.stringify(entry)]));
  const same = (old: Identified, entry: Options): boolean => texts.get(old.entry) === texts.get(entry);
  const inPlace = (old: Identified, index: number): boolean => before[index] === old && before.length === entries.length;
  const likenesses: ((old: Identified, entry: Options, index: number) => boolean)[] = [
    (old, entry, index) => inPlace(old, index) && same(old, entry),
    same,
    (old, _, index) => inPlace(old, index),
    (old, entry) => old.entry.type === entry.type,
  ];
  for (const alike of likenesses) {
    entries.forEach((entry, index) => {
      const match = ids[index] === undefined ? [...free].find((old) => alike(old, entry, index)) : undefined;
      if (match && free.delete(match)) ids[index] = match.id;
    });
  }
  return entries.map((entry, index) => ({ id: ids[index] ?? ++lastId, entry }));
}
