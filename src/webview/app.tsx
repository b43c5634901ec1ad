import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Section } from "../report/card";
import { Blocks } from "./blocks";
import { CardView } from "./card";
import { SurroundingsContext } from "./context";
import { edit, listen, remember, send } from "./host";
import { EMPTY, update } from "./model";
import { DataStrip } from "./strip/data-strip";
import { Toolbar } from "./toolbar";
import { FailureNotice } from "./widgets";

function undoOnKey(event: KeyboardEvent): void {
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  const key = event.key.toLowerCase();
  // In a saved report these keys are VS Code's own.
  if (typing || document.body.dataset.saved === "true" || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  event.stopPropagation();
  edit(key === "y" || event.shiftKey ? { kind: "redo" } : { kind: "undo" });
}

export function App(): VNode | null {
  const [model, dispatch] = useReducer(update, EMPTY);
  const [focus, setFocus] = useState<{ id: number }>();
  const { state, read, overview, functions, record } = model;

  useLayoutEffect(() => {
    listen((message) => (message.kind === "focus" ? setFocus(message) : dispatch(message)));
    document.addEventListener("keydown", undoOnKey);
    send({ kind: "ready" });
  }, []);
  useEffect(() => state && remember(state.key), [state?.key]);
  useEffect(() => void (document.body.dataset.saved = String(state?.saved)), [state?.saved]);
  const filesKey = JSON.stringify([read.files, overview?.columns.map(({ name, type }) => [name, type])]);
  const surroundings = useMemo(
    () => ({ key: state?.key ?? "", files: read.files, columns: overview?.columns ?? [], functions }),
    [state?.key, filesKey, functions],
  );

  if (!state) return null;
  const recordView = ({ title, blocks }: Section): VNode => (
    <section class="record" key={title} aria-label={title}>
      <h2>{title}</h2>
      <div class={`result${state.fault || read.failure ? " stale" : record.revision < state.revision ? " pending" : ""}`}>
        <Blocks blocks={blocks} />
      </div>
    </section>
  );
  return (
    <SurroundingsContext.Provider value={surroundings}>
      <Toolbar
        state={state}
        rows={read.failure || read.readings.length === 0 ? undefined : read.readings.reduce((total, { rows }) => total + rows, 0)}
      />
      <main>
        {state.fault && <FailureNotice failure={state.fault} stale={state.cards.length > 0} />}
        {state.data && <DataStrip state={state} read={read} overview={overview} />}
        {record.sections.filter(({ leading }) => leading).map(recordView)}
        {state.cards.map(({ id, entry }, index) => (
          <CardView
            key={id}
            id={id}
            entry={entry}
            form={model.forms.find(({ type }) => type === entry.type)}
            result={model.results[id]}
            state={state}
            position={index}
            readFailure={read.failure}
            failureInStrip={read.readings.length === 0}
            focus={focus?.id === id ? focus : undefined}
          />
        ))}
        {state.cards.length === 0 && !state.fault && read.revision > 0 && (
          <p class="empty">This report has no analyses yet. Choose “Add analysis” to start one.</p>
        )}
        {record.sections.filter(({ leading }) => !leading).map(recordView)}
      </main>
    </SurroundingsContext.Provider>
  );
}
