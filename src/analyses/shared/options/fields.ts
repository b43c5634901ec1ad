import type * as z from "zod/mini";
import { capitalize } from "../../../base/words";
import type { Condition, Consequence, Control, Field, Form, Slider, Switch } from "../../../report/form";
import type { Declaration } from "../../analysis";

/** What a schema cannot say about an option. */
export interface Notes {
  title?: string;
  description?: string;
  main?: boolean;
  when?: Condition;
  unset?: string;
  /** In place of the control that its type would get. */
  control?: Control;
  /** Words for the values of a choice. */
  labels?: Record<string, string>;
  /** What else changes when one of those values is chosen in the panel. */
  consequences?: Record<string, Consequence[]>;
  /** For a number that can be dragged as well as typed. */
  slider?: Slider;
  /** On an analysis's options as a whole. */
  switches?: Switch[];
}

const notesBySchema = new WeakMap<object, Notes>();

/** Attaches notes to a schema. Those on a wrapper, such as `optional`, win over those inside it. */
export function noted<Schema extends z.ZodMiniType>(schema: Schema, notes: Notes): Schema {
  const copy = schema.clone();
  notesBySchema.set(copy, { ...notesBySchema.get(schema), ...notes });
  return copy;
}

export function notesOn(schema: object): Notes {
  return notesBySchema.get(schema) ?? {};
}

function controlOf(schema: z.core.$ZodType, notes: Notes): Control {
  const def = (schema as z.core.$ZodTypes)._zod.def;
  switch (def.type) {
    case "boolean":
      return { kind: "flag" };
    case "number":
      return { kind: "number", integer: "format" in def, slider: notes.slider };
    case "enum": {
      const choices = Object.values(def.entries).map(String);
      return {
        kind: "choice",
        choices: choices.map((value) => ({
          value,
          label: notes.labels?.[value] ?? capitalize(value.replaceAll("-", " ")),
          consequences: notes.consequences?.[value],
        })),
      };
    }
    case "array":
      return { kind: "list", item: fieldOf("", def.element).control };
    case "tuple":
      return { kind: "tuple", items: def.items.map((item, index) => fieldOf(String(index), item)) };
    case "object":
      return { kind: "object", fields: fieldsOf(def.shape) };
    case "record":
      return { kind: "record", key: fieldOf("", def.keyType).control, value: fieldOf("", def.valueType).control };
    default:
      return { kind: "text" };
  }
}

function fieldOf(name: string, outer: z.core.$ZodType): Field {
  let [schema, notes, fallback]: [z.core.$ZodType, Notes, unknown] = [outer, notesOn(outer), undefined];
  for (
    let def = (schema as z.core.$ZodTypes)._zod.def;
    def.type === "optional" || def.type === "default";
    def = (schema as z.core.$ZodTypes)._zod.def
  ) {
    if (def.type === "default") fallback ??= def.defaultValue;
    schema = def.innerType;
    notes = { ...notesOn(schema), ...notes };
  }
  const { title = capitalize(name), description = "", main = false, when, unset } = notes;
  return {
    name,
    title,
    description,
    main,
    when,
    unset,
    default: fallback,
    required: schema === outer,
    control: notes.control ?? controlOf(schema, notes),
  };
}

export function fieldsOf(shape: z.core.$ZodShape): Field[] {
  return Object.entries(shape).map(([name, schema]) => fieldOf(name, schema));
}

export function formOf(type: string, { title, question, family, options, layouts, mostGroups }: Declaration): Form {
  const plain = layouts.map(({ label, options: names, typed = false }) => ({ label, options: names, typed }));
  return {
    type,
    title,
    question,
    family,
    fields: fieldsOf(options.shape),
    layouts: plain,
    mostGroups,
    switches: notesOn(options).switches,
  };
}
