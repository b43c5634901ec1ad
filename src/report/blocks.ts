import type { Cores } from "../base/cores";
import type { Place } from "../base/place";
import type { Remedy } from "../base/problem";
import type { Plot } from "./plot/chart";
import type { PlotSettings } from "./plot/settings";

// Every string in a block is plain text. Each renderer escapes it for its own format.

/** The one sentence that answers the question. `apa` says the same in APA style. */
export interface Answer {
  kind: "answer";
  text: string;
  apa?: string;
}

export interface Paragraph {
  kind: "text" | "equation" | "code" | "method" | "rows" | "error";
  text: string;
  /** Further steps to offer, such as another test on the same columns. */
  actions?: Remedy[];
  /** It only introduces its actions, and so is left out on paper. */
  panelOnly?: boolean;
}

export interface TableBlock {
  kind: "table";
  title?: string;
  header: string[];
  /** How many of the first columns hold labels. The rest are numbers, and align right. One row with no labels is a list of facts. */
  labelColumns: number;
  /** A row with a `place` links to its line. */
  rows: { cells: string[]; place?: Place }[];
  note?: string;
}

/** An assumption that was looked at and gave no cause for concern. */
export interface Check {
  kind: "check";
  text: string;
}

export interface Caution {
  kind: "caution";
  text: string;
  remedies?: Remedy[];
  places?: Place[];
}

export type PlotBlock = Omit<Plot, "restyled"> & { kind: "plot"; id: string };

/** `blocks` is left out while the fold is closed. */
export interface Fold {
  kind: "fold";
  id: string;
  title: string;
  blocks?: Block[];
}

type Ready = Answer | Paragraph | TableBlock | Check | Caution;
export type Block = Ready | PlotBlock | Fold;

/** The R code that gives the same numbers. It becomes a fold under the method. */
export interface RCode {
  kind: "r";
  lines(): string[];
  note?: string;
}

/** A block as an analysis describes it. Plots and folds are built only when someone will see them. */
export type Draft =
  | Ready
  | RCode
  | { kind: "plot"; id: string; build(): Plot }
  | { kind: "fold"; id: string; title: string; build(cores: Cores): Drafts | Promise<Drafts> };

/** Anything false is skipped, so that a block can be written as `condition && block`. */
export type Drafts = (Draft | false | undefined)[];

export const answer = (text: string, apa?: string): Answer => ({ kind: "answer", text, apa });
export const paragraph = (text: string, actions?: Remedy[]): Paragraph => ({ kind: "text", text, actions });
export const offer = (text: string, actions: Remedy[]): Paragraph => ({ kind: "text", text, actions, panelOnly: true });
export const equation = (text: string): Paragraph => ({ kind: "equation", text });
export const code = (text: string): Paragraph => ({ kind: "code", text });
export const method = (text: string): Paragraph => ({ kind: "method", text });
export const check = (text: string): Check => ({ kind: "check", text });
export const caution = (text: string, remedies?: Remedy[], places?: Place[]): Caution => ({ kind: "caution", text, remedies, places });
/** The `id` is unique in its card and stays the same from run to run. */
export const plot = (id: string, build: () => Plot): Draft => ({ kind: "plot", id, build });
export const fold = (id: string, title: string, build: (cores: Cores) => Drafts | Promise<Drafts>): Draft => ({
  kind: "fold",
  id,
  title,
  build,
});

export function table(
  header: string[],
  rows: (string[] | TableBlock["rows"][number])[],
  extra: Partial<Pick<TableBlock, "title" | "labelColumns" | "note">> = {},
): TableBlock {
  return { kind: "table", header, labelColumns: 1, rows: rows.map((row) => (Array.isArray(row) ? { cells: row } : row)), ...extra };
}

/** What the reader of a card can see. */
export interface Sight {
  plots: boolean;
  /** The ids of the open folds. */
  folds: readonly string[] | "all";
  /** By the plot's id. */
  settings?: Record<string, PlotSettings>;
}

/** A block before its plots are built. */
export type Outline = Ready | Pick<PlotBlock, "kind" | "id"> | (Omit<Fold, "blocks"> & { blocks?: Outline[] });

/** The blocks with each plot made by `plotFor`. */
export function withPlots(outline: readonly Outline[], plotFor: (stub: Pick<PlotBlock, "id">) => PlotBlock): Block[] {
  return outline.map((block) => {
    if (block.kind === "fold") return { ...block, blocks: block.blocks && withPlots(block.blocks, plotFor) };
    return block.kind === "plot" ? plotFor(block) : block;
  });
}

/** `beforePlots` is shown the words and numbers, which are ready well before any plots are. */
export async function buildBlocks(
  drafts: Drafts,
  sight: Sight,
  cores: Cores,
  beforePlots?: (outline: Outline[]) => Promise<void>,
): Promise<Block[]> {
  const builders = new Map<object, () => Plot>();
  async function outlineOf(some: Drafts): Promise<Outline[]> {
    const blocks: Outline[] = [];
    for (const draft of some) {
      if (!draft || draft.kind === "r") continue;
      if (draft.kind === "plot") {
        if (sight.plots) builders.set(blocks[blocks.push({ kind: "plot", id: draft.id }) - 1], draft.build);
      } else if (draft.kind === "fold") {
        const open = sight.folds === "all" || sight.folds.includes(draft.id);
        const inner = open ? await outlineOf(await draft.build(cores)) : undefined;
        if (inner?.length !== 0) blocks.push({ kind: "fold", id: draft.id, title: draft.title, blocks: inner });
      } else blocks.push(draft);
    }
    return blocks;
  }
  const outline = await outlineOf(drafts);
  if (builders.size > 0) await beforePlots?.(outline);
  return withPlots(outline, (stub) => {
    const { restyled, ...built } = (builders.get(stub) as () => Plot)();
    const settings = sight.settings?.[stub.id];
    const restyling = settings && { ...restyled?.(settings), title: settings.title ?? built.title, width: settings.width };
    return { kind: "plot", id: stub.id, ...built, ...restyling };
  });
}
