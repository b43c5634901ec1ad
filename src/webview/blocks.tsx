import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Block, Fold, PlotBlock } from "../report/blocks";
import { CardContext } from "./context";
import { send } from "./host";
import { PlotView } from "./plot";
import { TableView } from "./table";
import { Icon, Notice, PlaceLinks, Remedies } from "./widgets";

/** Keeps "p = 0.04" and "95% CI" from breaking across lines. */
function unbroken(text: string): string {
  return text.replace(/\bp [=<] (?=\d)|% (?=CI)/g, (phrase) => phrase.replaceAll(" ", "\u00a0"));
}

function FoldView({ block: { id: fold, title, blocks } }: { block: Fold }): VNode {
  const { id = 0 } = useContext(CardContext);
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
      return <Notice kind="check">{unbroken(block.text)}</Notice>;
    case "caution":
      return (
        <Notice kind="caution">
          {unbroken(block.text)} <PlaceLinks places={block.places} />
          <Remedies remedies={block.remedies} />
        </Notice>
      );
    case "error":
      return <Notice kind="error">{block.text}</Notice>;
    case "answer":
      return <p class="answer">{unbroken(block.text)}</p>;
    default:
      return (
        <div class={block.kind}>
          <p>
            {block.kind === "method" && <strong>Method. </strong>}
            {unbroken(block.text)}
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
