import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** Marks a change as part of a drag. All the changes of one drag carry the same object. */
export type Drag = object;

/** `undefined` is an empty field. */
export interface InputProps<Value> {
  label: string;
  value: Value | undefined;
  onChange(value: Value | undefined, drag?: Drag): void;
}

/** A value being edited. It stands until the real one changes, so that a slow echo never undoes a keystroke. */
export function useDraft<Value>(value: Value): [Value, (draft: Value) => void] {
  const key = JSON.stringify(value);
  const [draft, setDraft] = useState<{ over: string; value: Value }>();
  if (draft && draft.over !== key) setDraft(undefined);
  return [draft && draft.over === key ? draft.value : value, (next) => setDraft({ over: key, value: next })];
}

export interface Choice {
  value: string;
  label: string;
}

export const asChoices = (values: readonly string[]): Choice[] => values.map((value) => ({ value, label: value }));

/** `empty` names the choice of nothing, where there is one. A value that is no longer offered is still shown. */
export function Select({
  label,
  value,
  onChange,
  choices,
  empty,
  compact,
}: InputProps<string> & { choices: Choice[]; empty?: string; compact?: boolean }): VNode {
  const all: { value?: string; label: string }[] = [
    ...(empty !== undefined || value === undefined ? [{ label: empty ?? "Choose…" }] : []),
    ...(value !== undefined && !choices.some((choice) => choice.value === value) ? [{ value, label: value }] : []),
    ...choices,
  ];
  const selected = all.findIndex((choice) => choice.value === value);
  return (
    <select
      aria-label={label}
      class={compact ? "compact" : undefined}
      value={String(selected)}
      onChange={({ currentTarget }) => onChange(all[currentTarget.selectedIndex].value)}
    >
      {all.map((choice, index) => (
        <option value={String(index)}>{choice.label}</option>
      ))}
    </select>
  );
}

/** Takes effect on Enter, or on leaving the field. */
export function TextInput({ label, value, onChange, placeholder }: InputProps<string> & { placeholder?: string }): VNode {
  const [text, setText] = useDraft(value ?? "");
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
      onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
    />
  );
}

/** NaN for what is no number, and for "1,500", which could be either of two. "4%" is 0.04. */
function parseNumber(text: string): number {
  if (/\d\s*%$/.test(text)) return Number((parseNumber(text.slice(0, -1).trim()) / 100).toPrecision(15));
  return /^[-−]?[1-9]\d{0,2},\d{3}$/.test(text) ? NaN : Number(text.replace("−", "-").replace(",", "."));
}

export function NumberInput({ label, value, onChange, placeholder }: InputProps<number> & { placeholder?: string }): VNode {
  const [text, setText] = useDraft(value === undefined ? "" : String(value));
  const valid = Number.isFinite(parseNumber(text.trim()));
  return (
    <input
      type="text"
      inputMode="decimal"
      class="number"
      aria-label={label}
      aria-invalid={!valid}
      title={valid ? undefined : "Type a number, with no thousands marks."}
      placeholder={placeholder}
      value={text}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
      onChange={({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        if (Number.isFinite(parseNumber(typed))) onChange(typed === "" ? undefined : parseNumber(typed));
      }}
    />
  );
}
