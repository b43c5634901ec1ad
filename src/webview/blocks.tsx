import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Block, Fold, PlotBlock, TableBlock } from "../report/blocks";
import { CardIdContext } from "./context";
import { send } from "./host";
import { PlotView } from "./plot";
import { Icon, Notice, PlaceLink, PlaceLinks, Remedies } from "./widgets";

function TableView({ block: { title, header, rows, labelColumns, note } }: { block: TableBlock }): VNode {
  const classOf = (column: number): string => (column < labelColumns ? "label" : "number");
  return (
    <div class="table">
      <div class="scroller" tabIndex={0} role="group" aria-label={title ?? `Table of ${header.filter(Boolean).slice(0, 4).join(", ")}`}>
        <table>
          {title && <caption>{title}</caption>}
          <thead>
            <tr>
              {header.map((cell, column) =>
                cell === "" ? (
                  <td />
                ) : (
                  <th scope="col" class={classOf(column)}>
                    {cell}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ cells, place }) => (
              <tr>
                {cells.map((cell, column) => (
                  <td class={classOf(column)}>
                    {column === 0 && place !== undefined ? <PlaceLink place={place}>{cell}</PlaceLink> : cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p class="note">{note}</p>}
    </div>
  );
}

function FoldView({ block: { id: fold, title, blocks } }: { block: Fold }): VNode {
  const id = useContext(CardIdContext) ?? 0;
  return (
    <div class="fold">
      <button
        type="button"
        class="disclosure"
        aria-expanded={blocks !== undefined}
        onClick={() => send({ kind: "fold", id, fold, open: blocks === undefined })}
      >
        <Icon name={blocks ? "chevron-down" : "chevron-right"} /> <span>{title}</span>
      </button>
      {blocks && (
        <div class="fold-body">
          <Blocks blocks={blocks} />
        </div>
      )}
    </div>
  );
}

function BlockView({ block }: { block: Exclude<Block, PlotBlock> }): VNode {
  switch (block.kind) {
    case "table":
      return <TableView block={block} />;
    case "fold":
      return <FoldView block={block} />;
    case "check":
      return <Notice kind="check">{block.text}</Notice>;
    case "caution":
      return (
        <Notice kind="caution">
          {block.text} <PlaceLinks places={block.places} />
          <Remedies remedies={block.remedies} />
        </Notice>
      );
    case "answer":
      return <p class="answer">{block.text}</p>;
    default:
      return (
        <div class={block.kind}>
          <p>
            {block.kind === "method" && <strong>Method. </strong>}
            {block.text}
          </p>
          <Remedies remedies={block.actions} />
        </div>
      );
  }
}

/** Plots that follow one another share a grid. Keys hold when a caution comes or goes, so that no plot is redrawn for it. */
export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  const groups: (PlotBlock[] | Exclude<Block, PlotBlock>)[] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (block.kind === "plot" && Array.isArray(last)) last.push(block);
    else groups.push(block.kind === "plot" ? [block] : block);
  }
  const seen = new Map<string, number>();
  const keyOf = (kind: string): string => `${kind} ${seen.set(kind, (seen.get(kind) ?? 0) + 1).get(kind)}`;
  return (
    <>
      {groups.map((group) =>
        Array.isArray(group) ? (
          <div class="plots" key={keyOf("plots")}>
            {group.map((plot) => (
              <PlotView key={plot.id} plot={plot} />
            ))}
          </div>
        ) : (
          <BlockView key={keyOf(group.kind === "fold" ? group.id : group.kind)} block={group} />
        ),
      )}
    </>
  );
}
