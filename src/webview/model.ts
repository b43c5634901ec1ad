import type { FileSpan } from "../base/place";
import type { Failure } from "../base/problem";
import { withPlots } from "../report/blocks";
import type { Card, Reading, Section } from "../report/card";
import { plotsIn } from "../report/document";
import type { Form } from "../report/form";
import type { Overview, ReportState, ToPanel } from "../report/messages";

export type GoodCard = Extract<Card, { blocks: unknown }>;

export interface CardResult {
  revision: number;
  /** The last result for the card's present options. Beside a `failure`, it is stale. */
  good?: GoodCard;
  goodFor?: string;
  failure?: Failure;
  standing?: Card["standing"];
  levels: Record<string, string[]>;
  progress?: number;
  /** Newer numbers than those of `good`, still with its plots. */
  ahead?: GoodCard;
}

export interface Model {
  forms: Form[];
  functions: string[];
  state?: ReportState;
  read: { revision: number; files: FileSpan[]; readings: Reading[]; failure?: Failure; progress?: number };
  overview?: Overview;
  record: { revision: number; sections: Section[] };
  results: Record<number, CardResult>;
}

export const EMPTY: Model = {
  forms: [],
  functions: [],
  read: { revision: 0, files: [], readings: [] },
  record: { revision: 0, sections: [] },
  results: {},
};

function optionsKey({ state }: Model, id: number): string {
  const entry = state?.cards.find((each) => each.id === id)?.entry;
  return JSON.stringify({ ...entry, collapsed: undefined, plots: undefined, title: undefined });
}

function withCard(model: Model, { id, revision, card, levels }: Extract<ToPanel, { kind: "card" }>): CardResult {
  const last = model.results[id] ?? { levels: {} };
  if (!card) return { ...last, revision, progress: undefined };
  const key = optionsKey(model, id);
  const base = { revision, standing: card.standing, levels: levels ?? last.levels };
  if (!card.error) return { ...base, good: card, goodFor: key };
  // A fault in the data leaves the last result up, marked stale. A fault in new options has no result to show.
  return { ...base, failure: card.error, ...(last.goodFor === key && { good: last.good, goodFor: key }) };
}

/** New numbers are shown ahead of their plots only where the same plots are there to hold their places. */
function withNumbers(model: Model, { id, revision, blocks, rows }: Extract<ToPanel, { kind: "numbers" }>): Model {
  const last = model.results[id];
  if (!last?.good || last.failure || revision < last.revision) return model;
  const plots = plotsIn(last.good.blocks);
  let [next, fits] = [0, true];
  const merged = withPlots(blocks, (stub) => ((fits &&= plots[next]?.id === stub.id), plots[next++]));
  if (!fits) return model;
  const result = {
    ...last,
    revision,
    progress: undefined,
    ahead: { ...last.good, blocks: merged, rows },
  };
  return { ...model, results: { ...model.results, [id]: result } };
}

export function update(model: Model, message: ToPanel): Model {
  switch (message.kind) {
    case "forms":
      return { ...model, forms: message.forms, functions: message.functions };
    case "state": {
      const kept = message.state.cards.flatMap(({ id }) => (model.results[id] ? [[id, model.results[id]] as const] : []));
      return { ...model, state: message.state, results: Object.fromEntries(kept) };
    }
    case "read": {
      const { revision, failure } = message;
      const { files, readings } = failure ? model.read : message;
      return { ...model, read: { revision, failure, files, readings } };
    }
    case "record":
      return message.revision < model.record.revision ? model : { ...model, record: message };
    case "overview":
      return { ...model, overview: message.overview };
    case "card":
      return message.revision < (model.results[message.id]?.revision ?? 0)
        ? model
        : { ...model, results: { ...model.results, [message.id]: withCard(model, message) } };
    case "numbers":
      return withNumbers(model, message);
    case "progress":
      if (message.id === "reading") return { ...model, read: { ...model.read, progress: message.share } };
      return {
        ...model,
        results: {
          ...model.results,
          [message.id]: { ...(model.results[message.id] ?? { revision: 0, levels: {} }), progress: message.share },
        },
      };
    default:
      return model;
  }
}
