import type { Control, Field, Options } from "../../../report/form";
import { namesInFormula } from "../../../table/prepare";

export interface NamedColumn {
  name: string;
  /** `formula` where a formula mentions it. */
  role: "number" | "label" | "any" | "formula";
}

function namedBy(control: Control, value: unknown): NamedColumn[] {
  if (value === undefined || value === null) return [];
  switch (control.kind) {
    case "column":
      return typeof value === "string" ? [{ name: value, role: control.accepts }] : [];
    case "formula":
      return control.over === "columns" && typeof value === "string"
        ? namesInFormula(value).map((name) => ({ name, role: "formula" }))
        : [];
    case "list":
      return (Array.isArray(value) ? value : [value]).flatMap((item) => namedBy(control.item, item));
    case "tuple":
      return namedColumns(control.items, value as Options);
    case "object":
      return namedColumns(control.fields, value as Options);
    case "record":
      return Object.entries(value).flatMap(([key, item]) => [...namedBy(control.key, key), ...namedBy(control.value, item)]);
    default:
      return [];
  }
}

/** The columns that some options name. */
export function namedColumns(fields: readonly Field[], options: Options): NamedColumn[] {
  return fields.flatMap(({ name, control }) => namedBy(control, options[name]));
}
