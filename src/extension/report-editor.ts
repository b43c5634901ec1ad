import type { Remedy } from "../base/problem";
import { type AnalysisFile, parseAnalysisFile } from "../engine/analysis-file";
import { changedEntry, insertEntry, setEntry, setValue, swapEntries } from "../engine/edits";
import type { Form, Options } from "../report/form";
import type { Edit } from "../report/messages";
import { formFor } from "./catalog";
import type { Engine } from "./engine-client";
import { withSettings } from "./settings";

export interface Hints {
  /** The editor's line up to the cursor. */
  beforeCursor?: string;
  where?: string;
}

/** Sets each leaf of a nested object, so that what is already there stays. */
function merged(text: string, path: string[], value: unknown): string {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return setValue(text, path, value ?? undefined);
  return Object.entries(value).reduce((edited, [key, item]) => merged(edited, [...path, key], item), text);
}

/** The options that name levels of a column which has just been changed, and so no longer make sense. */
function outdatedBy(changes: Options, entry: Options, form: Form | undefined): Options {
  const stale = (form?.fields ?? []).filter(({ name, control }) => {
    const inner = control.kind === "list" ? control.item : control.kind === "record" ? control.key : control;
    const source =
      inner.kind === "level" || inner.kind === "point" ? inner.of : name === "pairBy" && changes.by === null ? "by" : undefined;
    return source !== undefined && source in changes && !(name in changes) && String(changes[source]) !== String(entry[source]);
  });
  return Object.fromEntries(stale.map(({ name }) => [name, null]));
}

/** Turns what the user does in the panel into a new text for the analysis file. */
export class ReportEditor {
  private readonly file: AnalysisFile;

  constructor(
    private readonly text: string,
    private readonly engine: Engine,
  ) {
    this.file = parseAnalysisFile(text);
  }

  /** A new card at the end, unless an equal one is there already. Gives the card's index too. */
  async add(type: string, { beforeCursor, where }: Hints): Promise<{ text: string; index: number }> {
    const { data, analyses } = this.file;
    const guessed = await this.engine.guess(data, type, undefined, beforeCursor);
    const entry = await this.completed({ ...(guessed ? withSettings(guessed) : { type }), ...(where && { where }) });
    const twin = analyses.findIndex((other) => JSON.stringify(other) === JSON.stringify(entry));
    return twin >= 0 ? { text: this.text, index: twin } : { text: insertEntry(this.text, analyses.length, entry), index: analyses.length };
  }

  /** `index` is that of the card that the edit names. */
  async apply(edit: Exclude<Edit, { kind: "undo" | "redo" }>, index: number): Promise<string> {
    const { text, file } = this;
    if (edit.kind === "data") return setValue(text, ["data", ...edit.path], edit.value ?? undefined);
    if (edit.kind === "remedy") return this.remedy(edit.remedy, index);
    if (edit.kind === "lock") return this.lock(edit.rows);
    if (index < 0) return text;
    switch (edit.kind) {
      case "set":
        return this.set(text, index, edit.options);
      case "layout":
        return this.relayout(index, edit.layout);
      case "plot":
        return setValue(text, ["analyses", index, "plots", edit.plot, edit.setting], edit.value ?? undefined);
      case "duplicate":
        return insertEntry(text, index + 1, file.analyses[index]);
      case "remove":
        return setValue(text, ["analyses", index], undefined);
      case "move":
        return swapEntries(text, index, index + edit.by);
    }
  }

  private lock(rows: number | undefined): string {
    const { plan, analyses } = this.file;
    const { file, ...data } = this.file.data ?? {};
    const locked = new Date().toISOString().replace(/\.\d+/, "");
    const substance = analyses.map(({ collapsed, plots, ...entry }) => entry);
    return plan
      ? this.text
      : setValue(this.text, ["plan"], { locked, rows, data: Object.keys(data).length > 0 ? data : undefined, analyses: substance });
  }

  private async completed(entry: Options): Promise<Options> {
    return this.file.data ? this.engine.writeGroups(this.file.data, entry) : entry;
  }

  private async set(text: string, index: number, changes: Options): Promise<string> {
    const entry = this.file.analyses[index];
    const form = formFor(changes.type ?? entry.type);
    const changed = changedEntry(entry, { ...outdatedBy(changes, entry, form), ...changes }, form);
    return setEntry(text, index, entry, "by" in changes || "type" in changes ? await this.completed(changed) : changed);
  }

  private async relayout(index: number, layout: number): Promise<string> {
    const { type } = this.file.analyses[index];
    const cleared = formFor(type)?.layouts.flatMap(({ options }) => options.map((name) => [name, null])) ?? [];
    return this.set(this.text, index, {
      ...Object.fromEntries(cleared),
      ...(await this.engine.guess(this.file.data, String(type), layout)),
    });
  }

  private async remedy({ set, add, read, derive }: Remedy, index: number): Promise<string> {
    const { analyses } = this.file;
    let text = merged(this.text, ["data"], { ...(read && { read }), ...(derive && { derive }) });
    if (set && index >= 0) text = await this.set(text, index, set);
    return add ? insertEntry(text, index < 0 ? analyses.length : index + 1, await this.completed(withSettings(add))) : text;
  }

  /** Guesses again for cards that were added while the file could not be read. */
  async fillIn(): Promise<string> {
    let { text } = this;
    for (const [index, entry] of this.file.analyses.entries()) {
      const guessed = Object.keys(entry).length === 1 ? await this.engine.guess(this.file.data, String(entry.type)) : undefined;
      if (guessed) text = setEntry(text, index, entry, await this.completed(withSettings(guessed)));
    }
    return text;
  }
}
