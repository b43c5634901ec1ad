import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Control, type Field, holds } from "../../report/form";
import { SurroundingsContext } from "../context";
import { IconButton } from "../widgets";
import { CardOptionsContext, ControlInput, useChoices } from "./control";
import { type Drag, type InputProps, Select, useDraft } from "./inputs";

// Controls made of other controls. What is half filled in stays in the form until it is whole.

/** A longer list of choices shows only its start, or it would push the result out of sight. */
const LONG_LIST = 12;
/** No column has an empty name. */
const ALL_NUMERIC = { value: "", label: "All numeric columns" };

type Part = Pick<Field, "name" | "title" | "control" | "required" | "default" | "when">;

export function CompoundInput({
  label,
  value,
  onChange,
  parts,
  shape,
}: InputProps<unknown> & { parts: Part[]; shape: "list" | "object" }): VNode {
  const [draft, setDraft] = useDraft<Record<string, unknown>>({ ...(value as object | undefined) });
  const { form, entry } = useContext(CardOptionsContext);
  const shown = parts.filter(({ name, when }) => draft[name] !== undefined || holds(when, form, entry));
  const change = (name: string, item: unknown, drag?: Drag): void => {
    const next = { ...draft, [name]: item };
    setDraft(next);
    const filled = parts.filter((part) => next[part.name] !== undefined);
    if (filled.length === 0) onChange(undefined);
    else if (parts.some((part) => part.required && !filled.includes(part))) return;
    else
      onChange(
        shape === "list" ? filled.map((part) => next[part.name]) : Object.fromEntries(filled.map((part) => [part.name, next[part.name]])),
        drag,
      );
  };
  return (
    <div class="compound" role="group" aria-label={label}>
      {shown.map(({ name, title, control, required, default: fallback }) => (
        <div class="part" key={name}>
          <span aria-hidden="true">{title}</span>
          <ControlInput
            label={title ? `${label}: ${title}` : label}
            control={control}
            required={required}
            fallback={fallback}
            value={draft[name]}
            onChange={(item, drag) => change(name, item, drag)}
          />
        </div>
      ))}
    </div>
  );
}

export function ListInput({
  label,
  value,
  onChange,
  item,
  most = Infinity,
  compared,
  unset,
}: InputProps<unknown> & { item: Control; most?: number; compared?: boolean; unset?: string }): VNode {
  const items: unknown[] = value === undefined ? [] : Array.isArray(value) ? value : [value];
  const choices = useChoices(item);
  const [adding, setAdding] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const { columns } = useContext(SurroundingsContext);
  const commit = (next: unknown[]): void => onChange(next.length > 0 ? next : undefined);
  const replace = (index: number, next: unknown): void => {
    // Choosing what is already in the list swaps the two, which is how the list is put in order.
    const twin = choices ? items.findIndex((other) => String(other) === next) : -1;
    commit(next === undefined ? items.toSpliced(index, 1) : (twin < 0 ? items : items.with(twin, items[index])).with(index, next));
  };
  const append = (next: unknown): void => {
    setAdding(false);
    if (next !== undefined) commit([...items, next]);
  };
  const unused = choices?.filter((choice) => !items.some((other) => String(other) === choice.value));
  const measured = columns.filter(({ name, type, identifier }) => type === "number" && !identifier && !items.includes(name));
  const offersAll = item.kind === "column" && item.accepts === "number" && most === Infinity && measured.length > 2;
  const shown = choices && items.length > LONG_LIST && !unfolded ? items.slice(0, LONG_LIST / 2) : items;
  const stacked = ["tuple", "object", "point", "list"].includes(item.kind);
  const swappable = choices !== undefined && items.length === 2 && (item.kind === "level" || compared);
  return (
    <div class={stacked ? "list stacked" : "list"} role="group" aria-label={label}>
      {shown.map((each, index) => (
        <div class="item" key={index}>
          {swappable && index === 1 && <IconButton icon="arrow-swap" label="Swap" onClick={() => commit(items.toReversed())} />}
          <ControlInput label={`${label} ${index + 1}`} control={item} required value={each} onChange={(next) => replace(index, next)} />
          {!(swappable && item.kind === "level") && (
            <IconButton icon="close" label={`Remove ${label.toLowerCase()} ${index + 1}`} onClick={() => replace(index, undefined)} />
          )}
        </div>
      ))}
      {shown.length < items.length && (
        <button type="button" class="disclosure" onClick={() => setUnfolded(true)}>
          and {items.length - shown.length} more
        </button>
      )}
      {items.length < most && unused && unused.length > 0 && (
        <Select
          key={`add ${items.length}`}
          compact
          label={`Add to ${label.toLowerCase()}`}
          value={undefined}
          empty={(items.length === 0 && unset) || "Add…"}
          choices={offersAll ? [...unused, ALL_NUMERIC] : unused}
          onChange={(next) => (next === ALL_NUMERIC.value ? commit([...items, ...measured.map(({ name }) => name)]) : append(next))}
        />
      )}
      {items.length < most &&
        !unused &&
        (adding || items.length === 0 ? (
          <div class="item" key={items.length}>
            <ControlInput
              label={`${label} ${items.length + 1}`}
              control={item}
              required
              unset={items.length === 0 ? unset : undefined}
              value={undefined}
              onChange={append}
            />
          </div>
        ) : (
          <IconButton icon="add" label={`Add to ${label.toLowerCase()}`} onClick={() => setAdding(true)} />
        ))}
    </div>
  );
}

/** A map, edited as a list of names and values. */
export function RecordInput({ label, value, onChange, keys, values }: InputProps<unknown> & { keys: Control; values: Control }): VNode {
  const part = (name: string, title: string, control: Control): Field => ({
    name,
    title,
    control,
    required: true,
    main: false,
    description: "",
  });
  const item: Control = {
    kind: "tuple",
    items: [part("0", keys.kind === "column" ? "Column" : keys.kind === "level" ? "Level" : "Name", keys), part("1", "Value", values)],
  };
  return (
    <ListInput
      label={label}
      item={item}
      value={Object.entries(value ?? {})}
      onChange={(pairs) => onChange(pairs ? Object.fromEntries(pairs as [string, unknown][]) : undefined)}
    />
  );
}
