import * as vscode from "vscode";
import type { Options } from "../report/form";
import { formFor } from "./catalog";

const NAMES = ["confidence", "resamples", "seed", "digits"];

/** A new card with the user's settings written into it, so that it gives the same numbers under anyone else's. */
export function withSettings(entry: Options): Options {
  const settings = vscode.workspace.getConfiguration("gosset");
  const chosen = (formFor(entry.type)?.fields ?? []).flatMap(({ name, default: usual }) => {
    const value = NAMES.includes(name) && !(name in entry) ? settings.get(name) : undefined;
    return typeof value === "number" && value !== usual ? [[name, value]] : [];
  });
  return { ...entry, ...Object.fromEntries(chosen) };
}
