import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Catalog } from "../engine/catalog";
import type { Form } from "../report/form";

let loaded: Catalog | undefined;

export function catalog(): Catalog {
  return (loaded ??= JSON.parse(readFileSync(join(__dirname, "catalog.json"), "utf8")) as Catalog);
}

export function formFor(type: unknown): Form | undefined {
  return catalog().forms.find((form) => form.type === type);
}
