/**
 * Where a row is in the text: its line, from 1. The lines of stacked files are numbered on from
 * one file to the next, so that one number says which file and which line.
 */
export type Place = number;

export interface FileSpan {
  name: string;
  /** The place just before this file's first line. */
  offset: number;
}

export function locate(files: readonly FileSpan[], place: Place): { file: number; line: number } {
  const file = Math.max(
    0,
    files.findLastIndex((span) => span.offset < place),
  );
  return { file, line: place - (files[file]?.offset ?? 0) };
}

/** "line 12", or "line 12 of main.csv" when there are several files. */
export function describePlace(files: readonly FileSpan[], place: Place): string {
  const { file, line } = locate(files, place);
  return files.length > 1 ? `line ${line} of ${files[file].name}` : `line ${line}`;
}
