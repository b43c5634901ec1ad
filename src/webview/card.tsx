import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Failure } from "../base/problem";
import { plural } from "../base/words";
import { describeLeftOut, describeTotals, type RowAccount } from "../report/card";
import { provisosOf } from "../report/document";
import type { Form, Options } from "../report/form";
import type { ReportState } from "../report/messages";
import { Blocks } from "./blocks";
import { CardContext, type CardScope, SurroundingsContext } from "./context";
import { cardItems, sentenceItems } from "./copy";
import { OptionForm } from "./form/option-form";
import { edit, send } from "./host";
import { Menu } from "./menu";
import type { CardResult } from "./model";
import { FailureNotice, Icon, IconButton, PlaceLinks, Progress } from "./widgets";

interface Props {
  id: number;
  entry: Options;
  form?: Form;
  result?: CardResult;
  state: ReportState;
  position: number;
  /** Why the file cannot be read. If it never could be, the strip says so for all the cards. */
  readFailure?: Failure;
  failureInStrip: boolean;
  /** A new object each time that the card should come into view. */
  focus?: object;
}

function Rows({ account }: { account: RowAccount }): VNode {
  return (
    <div class="rows">
      {describeTotals(account)}
      {account.leftOut.length > 0 ? ":" : "."}
      <ul>
        {account.leftOut.map((part) => (
          <li key={part.reason}>
            {describeLeftOut(part)}{" "}
            <PlaceLinks places={(part.cause === "choice" || part.cause === "filter") && part.count > 3 ? [] : part.places} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CardView({ id, entry, form, result, state, position, readFailure, failureInStrip, focus }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  const { ahead, failure } = result ?? {};
  const [good, awaitsPlots] = [ahead ?? result?.good, ahead !== undefined];
  const answered = Boolean(good ?? failure);
  // Again once the result is in, since only then is there enough below the card to scroll it to the top.
  useLayoutEffect(() => {
    if (focus && position > 0) element.current?.scrollIntoView({ block: "start" });
  }, [focus, answered]);

  useLayoutEffect(() => {
    const sight = new IntersectionObserver((entries) => send({ kind: "in-view", id, inView: entries[entries.length - 1].isIntersecting }));
    if (element.current) sight.observe(element.current);
    return () => sight.disconnect();
  }, []);

  const collapsed = entry.collapsed === true;
  const title = String(entry.title || (form?.title ?? entry.type));
  const pending = (result?.revision ?? 0) < state.revision && !state.fault;
  const stale = Boolean(failure ?? state.fault);
  const ofFile = failure !== undefined && failure.message === readFailure?.message;
  const [sentence, details] = useMemo(() => {
    const [first, ...rest] = good?.blocks ?? [];
    return first ? [<Blocks blocks={[first]} />, !collapsed && <Blocks blocks={rest} />] : [];
  }, [good, collapsed]);
  const resultClass = `result${stale ? " stale" : pending ? " pending" : awaitsPlots ? " awaits-plots" : ""}`;
  const { files } = useContext(SurroundingsContext);
  const current: CardScope = { id, plots: entry.plots as CardScope["plots"], provisos: good ? provisosOf(good) : [], stale };
  const scope = useMemo(() => current, [JSON.stringify(current)]);
  // They stand under the plot and the tables, often out of sight, and may undo the sentence.
  const cautions = good?.blocks.filter(({ kind }) => kind === "caution").length ?? 0;
  const showCautions = (): void =>
    collapsed
      ? edit({ kind: "set", id, options: { collapsed: null } })
      : element.current?.querySelector(".result > .notice.caution")?.scrollIntoView({ block: "center" });
  const saveRows = { label: "Save the rows used as CSV…", run: () => send({ kind: "export", request: { what: "rows", id } }) };
  return (
    <CardContext.Provider value={scope}>
      <section class="card" ref={element} aria-label={`${title}, card ${position + 1}`} aria-busy={pending || awaitsPlots}>
        <header>
          <h2>
            <button
              type="button"
              class="disclosure"
              aria-expanded={!collapsed}
              onClick={() => edit({ kind: "set", id, options: { collapsed: collapsed ? null : true } })}
            >
              <Icon name={collapsed ? "chevron-right" : "chevron-down"} /> <span>{title}</span>
            </button>
          </h2>
          {cautions > 0 && (
            <button type="button" class="disclosure cautions" onClick={showCautions}>
              <Icon name="warning" /> {plural(cautions, "caution")}
            </button>
          )}
          {result?.standing && <span class={`badge ${result.standing}`}>{result.standing}</span>}
          <Menu
            icon="export"
            label="Copy or save"
            disabled={!good || stale}
            groups={good ? [sentenceItems(good), cardItems(good, files), [good.rows && saveRows]] : []}
          />
          <IconButton icon="arrow-up" label="Move up" disabled={position === 0} onClick={() => edit({ kind: "move", id, by: -1 })} />
          <IconButton
            icon="arrow-down"
            label="Move down"
            disabled={position === state.cards.length - 1}
            onClick={() => edit({ kind: "move", id, by: 1 })}
          />
          <IconButton icon="files" label="Duplicate" onClick={() => edit({ kind: "duplicate", id })} />
          <IconButton icon="trash" label="Remove" onClick={() => edit({ kind: "remove", id })} />
        </header>
        {form && !collapsed && (
          <OptionForm
            id={id}
            form={form}
            entry={entry}
            levels={result?.levels ?? {}}
            hasFile={state.data !== undefined}
            values={good?.values}
            pending={pending}
          />
        )}
        {pending && <Progress id={id} share={result?.progress} label={`Computing ${title}`} />}
        <div class={resultClass}>{sentence}</div>
        {failure && (
          <div class={good && !collapsed ? "floating" : undefined}>
            <FailureNotice
              failure={
                ofFile && failureInStrip ? { code: "missing-option", message: "Waiting for the file to be readable: see above." } : failure
              }
              stale={Boolean(good)}
              retry={ofFile ? "reading" : id}
            />
          </div>
        )}
        <div class={resultClass}>
          {details}
          {good?.rows && !collapsed && <Rows account={good.rows} />}
        </div>
      </section>
    </CardContext.Provider>
  );
}
