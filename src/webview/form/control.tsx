import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Control, Form, Options } from "../../report/form";
import { SurroundingsContext } from "../context";
import { CompoundInput, ListInput, RecordInput } from "./compound";
import { FormulaBox } from "./formula-box";
import { asChoices, type Choice, type InputProps, NumberInput, Select, TextInput } from "./inputs";
import { SliderInput } from "./slider";

interface CardOptions {
  form: Pick<Form, "fields">;
  entry: Options;
  /** The labels of the columns that the options name. */
  levels: Record<string, string[]>;
  /** The values of the card's last result. */
  values?: unknown;
}

export const CardOptionsContext = createContext<CardOptions>({ form: { fields: [] }, entry: {}, levels: {} });

export interface ControlProps extends InputProps<unknown> {
  control: Control;
  /** The option may not be left empty. */
  required?: boolean;
  /** The value of an empty field, or words for what it means. */
  fallback?: unknown;
  unset?: string;
  /** For a list: the most items that it takes. */
  most?: number;
  /** For a list: its items are samples, whose order is the direction of their difference. */
  compared?: boolean;
}

export function namesIn(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}

/** What there is to choose from, for a control that offers a fixed set. */
export function useChoices(control: Control): Choice[] | undefined {
  const { columns } = useContext(SurroundingsContext);
  const { entry, levels } = useContext(CardOptionsContext);
  if (control.kind === "choice") return control.choices;
  if (control.kind === "column")
    return asChoices(
      columns.filter(({ type }) => control.accepts !== "number" || type === "number" || type === "date").map(({ name }) => name),
    );
  if (control.kind !== "level") return undefined;
  const [source] = namesIn(entry[control.of]);
  const labels =
    source === undefined
      ? entry.columns
        ? namesIn(entry.columns)
        : undefined
      : Object.hasOwn(levels, source)
        ? levels[source]
        : undefined;
  return labels && asChoices(labels);
}

/** A value for each column that another option names. */
function PointInput({ of, ...props }: InputProps<unknown> & { of: string }): VNode {
  const { columns } = useContext(SurroundingsContext);
  const { entry, levels } = useContext(CardOptionsContext);
  const parts = namesIn(entry[of]).map((name) => {
    const labels = Object.hasOwn(levels, name) ? levels[name] : undefined;
    const numeric = columns.find((column) => column.name === name)?.type === "number";
    const control: Control = labels
      ? { kind: "choice", choices: asChoices(labels) }
      : numeric
        ? { kind: "number", integer: false }
        : { kind: "text" };
    return { name, title: name, control, required: true };
  });
  return <CompoundInput {...props} parts={parts} shape="object" />;
}

export function ControlInput({ control, required, fallback, unset, most, compared, ...props }: ControlProps): VNode {
  const choices = useChoices(control);
  const { columns } = useContext(SurroundingsContext);
  const { values, entry } = useContext(CardOptionsContext);
  const text = { ...props, value: props.value === undefined ? undefined : String(props.value) };
  if (choices && control.kind === "column" && control.orNumber) {
    const { label, value } = props;
    return (
      <div class="item">
        <NumberInput
          {...props}
          label={`${label}, as a number`}
          value={typeof value === "number" ? value : undefined}
          placeholder="Number"
        />
        <Select {...props} value={typeof value === "string" ? value : undefined} choices={choices} empty="or a column" />
      </div>
    );
  }
  if (choices) {
    const empty = required || fallback !== undefined ? undefined : (unset ?? (control.kind === "column" ? "None" : "Default"));
    return <Select {...text} value={text.value ?? (fallback as string | undefined)} choices={choices} empty={empty} />;
  }
  switch (control.kind) {
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={props.label}
          checked={Boolean(props.value ?? fallback)}
          onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
        />
      );
    case "number": {
      const dated = control.orDateOf && columns.find(({ name }) => name === entry[control.orDateOf ?? ""])?.type === "date";
      if (dated) return <TextInput {...text} placeholder="YYYY-MM-DD" />;
      const number = { ...props, value: (props.value ?? fallback) as number | undefined, placeholder: unset };
      return control.slider ? <SliderInput {...number} slider={control.slider} values={values} /> : <NumberInput {...number} />;
    }
    case "formula":
      return control.over === "columns" ? (
        <FormulaBox {...text} use="card-filter" placeholder="such as age > 30" />
      ) : (
        <TextInput {...text} />
      );
    case "list":
      return <ListInput {...props} value={props.value ?? fallback} item={control.item} most={most} compared={compared} unset={unset} />;
    case "tuple":
      return <CompoundInput {...props} value={props.value ?? fallback} parts={control.items} shape="list" />;
    case "object":
      return <CompoundInput {...props} parts={control.fields} shape="object" />;
    case "record":
      return <RecordInput {...props} keys={control.key} values={control.value} />;
    case "point":
      return <PointInput {...props} of={control.of} />;
    default:
      return <TextInput {...text} placeholder={unset} />;
  }
}
