import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { ReportState } from "../report/messages";
import { CardView } from "./card";
import { SurroundingsContext } from "./context";
import { edit, listen, remember, send } from "./host";
import { EMPTY, update } from "./model";
import { DataStrip } from "./strip/data-strip";
import { FailureNotice, Icon, IconButton } from "./widgets";

function undoOnKey(event: KeyboardEvent): void {
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  event.stopPropagation();
  edit(key === "y" || event.shiftKey ? { kind: "redo" } : { kind: "undo" });
}

function Toolbar({ state }: { state: ReportState }): VNode {
  return (
    <header class="toolbar">
      <h1 title={state.name}>{state.name}</h1>
      <IconButton icon="discard" label="Undo" disabled={!state.canUndo} onClick={() => edit({ kind: "undo" })} />
      <IconButton icon="redo" label="Redo" disabled={!state.canRedo} onClick={() => edit({ kind: "redo" })} />
      <button type="button" class="primary" onClick={() => send({ kind: "pick" })}>
        <Icon name="add" /> Add analysis
      </button>
    </header>
  );
}

export function App(): VNode | null {
  const [model, dispatch] = useReducer(update, EMPTY);
  const [focus, setFocus] = useState<{ id: number }>();
  const { state, read, overview, functions } = model;

  useLayoutEffect(() => {
    listen((message) => (message.kind === "focus" ? setFocus(message) : dispatch(message)));
    document.addEventListener("keydown", undoOnKey);
    send({ kind: "ready" });
  }, []);
  useEffect(() => state && remember(state.key), [state?.key]);
  const filesKey = JSON.stringify([read.files, overview?.columns.map(({ name, type }) => [name, type])]);
  const surroundings = useMemo(
    () => ({ key: state?.key ?? "", files: read.files, columns: overview?.columns ?? [], functions }),
    [state?.key, filesKey, functions],
  );

  if (!state) return null;
  return (
    <SurroundingsContext.Provider value={surroundings}>
      <Toolbar state={state} />
      <main>
        {state.fault && <FailureNotice failure={state.fault} stale={state.cards.length > 0} />}
        {state.data && <DataStrip state={state} read={read} overview={overview} />}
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
      </main>
    </SurroundingsContext.Provider>
  );
}
