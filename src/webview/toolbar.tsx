import type { VNode } from "preact";
import type { ExportRequest, ReportState } from "../report/messages";
import { edit, send } from "./host";
import { Menu, type MenuItem } from "./menu";
import { Icon, IconButton } from "./widgets";

function exporting(label: string, request: ExportRequest): MenuItem {
  return { label, run: () => send({ kind: "export", request }) };
}

/** `rows` is how many rows of data there are, if that is known. */
export function Toolbar({ state, rows }: { state: ReportState; rows?: number }): VNode {
  const { name, saved, locked, comparing, data, cards } = state;
  return (
    <header class="toolbar">
      <h1 title={name}>{name}</h1>
      <IconButton icon="discard" label="Undo" disabled={!state.canUndo} onClick={() => edit({ kind: "undo" })} />
      <IconButton icon="redo" label="Redo" disabled={!state.canRedo} onClick={() => edit({ kind: "redo" })} />
      <IconButton icon="save" label="Save analysis" onClick={() => send({ kind: "save" })} />
      <Menu
        icon="ellipsis"
        label="Export, plan and compare"
        groups={[
          [
            exporting("Export as HTML…", { what: "html" }),
            exporting("Export as Markdown…", { what: "markdown" }),
            exporting("Export as LaTeX…", { what: "latex" }),
            exporting("Copy the report as Markdown", { what: "markdown-copy" }),
          ],
          [
            !locked && cards.length > 0 && { label: "Lock plan", run: () => edit({ kind: "lock", rows }) },
            data && {
              label: comparing ? "Stop comparing with last commit" : "Compare with last commit",
              run: () => send({ kind: "compare" }),
            },
          ],
          [
            saved && { label: "Open as text", run: () => send({ kind: "show-text" }) },
            saved && { label: "Choose other data…", run: () => send({ kind: "locate" }) },
          ],
        ]}
      />
      <button type="button" class="primary" onClick={() => send({ kind: "pick" })}>
        <Icon name="add" /> Add analysis
      </button>
    </header>
  );
}
