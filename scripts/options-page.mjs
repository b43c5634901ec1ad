// Writes docs/options.md from the analyses' declarations.
import { writeFileSync } from "node:fs";

const code = (text) => `\`${text}\``;

function valueOf(control) {
  switch (control.kind) {
    case "choice":
      return control.choices.map(({ value }) => code(value)).join(", ");
    case "flag":
      return "true or false";
    case "number":
      return control.integer ? "whole number" : "number";
    case "column":
      return control.orNumber ? "column or number" : "column";
    case "list":
      return `list: ${valueOf(control.item)}`;
    case "tuple":
      return `[${control.items.map(({ title }) => title.toLowerCase()).join(", ")}]`;
    case "object":
      return `{${control.fields.map(({ name }) => name).join(", ")}}`;
    case "record":
      return `{${control.key.kind === "text" ? "name" : valueOf(control.key)}: ${valueOf(control.value)}}`;
    case "point":
      return "{column: value}";
    default:
      return control.kind;
  }
}

function rowOf({ name, control, description, default: usual }) {
  const shown = usual === undefined ? "" : code(typeof usual === "string" ? usual : JSON.stringify(usual));
  return `| ${[code(name), valueOf(control), shown, description].map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

const tableOf = (rows) => ["| Option | Takes | Default | Meaning |", "|---|---|---|---|", ...rows].join("\n");

/** An option is described once where this many analyses have it in the same words. */
const SHARED_FROM = 6;

export function writeOptionsPage(forms) {
  const rows = forms.flatMap(({ fields }) => fields.map(rowOf));
  const shared = [...new Set(rows)].filter((row) => rows.filter((other) => other === row).length >= SHARED_FROM);
  const sections = forms.map(({ type, question, fields }) => {
    const [common, own] = [true, false].map((wanted) => fields.filter((field) => shared.includes(rowOf(field)) === wanted));
    const also = `Shared options: ${common.map(({ name }) => code(name)).join(", ")}.`;
    return [`## ${code(type)}`, question, ...(own.length > 0 ? [tableOf(own.map(rowOf))] : []), also].join("\n\n");
  });
  const lead = "The build writes this page from the analyses’ declarations. On the command line, `pairBy` is `--pair-by`.";
  writeFileSync("docs/options.md", `${["# Options", lead, "## Shared options", tableOf(shared), ...sections].join("\n\n")}\n`);
}
