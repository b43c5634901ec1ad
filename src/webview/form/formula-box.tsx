import type { VNode } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../../base/problem";
import { count, plural } from "../../base/words";
import type { FormulaTrial } from "../../report/messages";
import { SurroundingsContext } from "../context";
import { tryFormula } from "../host";
import { type Completion, completions } from "./completions";
import { type InputProps, useDraft } from "./inputs";

const PAUSE_MILLISECONDS = 150;

/** The formula with the character at fault marked, and what is wrong there. */
export function FormulaFault({ failure: { formula, message } }: { failure: Failure }): VNode {
  return (
    <div class="formula-fault">
      {formula && (
        <code>
          {formula.text.slice(0, formula.position)}
          <mark>{formula.text[formula.position] ?? " "}</mark>
          {formula.text.slice(formula.position + 1)}
        </code>
      )}
      {formula ? message.replace(/^In the formula .*?, at character/s, "At character") : message}
    </div>
  );
}

/** Completes names, and says what the formula would do as it is typed. It takes effect on Enter or on leaving. */
export function FormulaBox({
  label,
  value,
  onChange,
  use,
  placeholder,
}: InputProps<string> & { use: Parameters<typeof tryFormula>[1]; placeholder?: string }): VNode {
  const { columns, functions } = useContext(SurroundingsContext);
  const [text, setText] = useDraft(value ?? "");
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(-1);
  const [trial, setTrial] = useState<FormulaTrial>({});
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const offers =
    caret === undefined
      ? []
      : completions(
          text,
          caret,
          columns.map(({ name }) => name),
          functions,
        );
  const editing = text !== (value ?? "");

  useEffect(() => {
    if (text.trim() === "" || !editing) return setTrial({});
    let drop: (() => void) | undefined;
    const timer = setTimeout(() => (drop = tryFormula(text, use, setTrial)), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      drop?.();
    };
  }, [text, editing]);
  useLayoutEffect(() => {
    if (caret !== undefined) input.current?.setSelectionRange(caret, caret);
  }, [text]);

  const type = (next: Pick<Completion, "text" | "caret">): void => {
    setText(next.text);
    setCaret(next.caret);
    setActive(-1);
  };
  const commit = (): void => {
    setCaret(undefined);
    if (editing) onChange(text.trim() || undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    const chosen =
      offers[event.key === "Tab" && !event.shiftKey && text !== "" ? Math.max(0, active) : event.key === "Enter" ? active : -1];
    if (step !== 0 && offers.length > 0) setActive((Math.max(active, step < 0 ? 0 : -1) + step + offers.length) % offers.length);
    else if (chosen) type(chosen);
    else if (event.key === "Enter") commit();
    else if (event.key === "Escape" && offers.length > 0) setCaret(undefined);
    else return;
    event.preventDefault();
  };
  return (
    <div class="formula">
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={offers.length > 0}
        aria-controls={listId}
        aria-activedescendant={offers[active] ? `${listId}-${active}` : undefined}
        aria-invalid={trial.failure !== undefined}
        placeholder={placeholder}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => type({ text: currentTarget.value, caret: currentTarget.selectionStart ?? 0 })}
        onFocus={() => text === "" && setCaret(0)}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      <ul id={listId} role="listbox" aria-label="Completions" hidden={offers.length === 0}>
        {offers.map((offer, index) => (
          <li
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => type(offer)}
          >
            {offer.label}
          </li>
        ))}
      </ul>
      <div class="note" role="status">
        {trial.failure && offers.length === 0 && <FormulaFault failure={trial.failure} />}
        {trial.passing && `${count(trial.passing.rows)} of ${plural(trial.passing.of, "row")} pass. Press Enter to apply.`}
      </div>
    </div>
  );
}
