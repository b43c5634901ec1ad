import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count, plural } from "../../base/words";
import { describeReading } from "../../report/card";
import type { Overview, ReportState } from "../../report/messages";
import type { Model } from "../model";
import { FailureNotice, Icon, Notice, PlaceLinks, Progress } from "../widgets";
import type { Data } from "./data";
import { PrepareForm } from "./prepare-form";
import { Preview } from "./preview";
import { ReadForm } from "./read-form";

function describePreparation({ where, derive = {}, exclude = [] }: Data, overview: Overview | undefined): string {
  const derived = Object.keys(derive).length;
  const parts = [
    where && `Only rows where ${where}`,
    exclude.length > 0 && plural(exclude.length, "exclusion"),
    derived > 0 && plural(derived, "new column"),
  ].filter(Boolean);
  if (parts.length === 0) return "Filter rows or add columns";
  return [
    ...parts,
    ...((where || exclude.length > 0) && overview?.remaining !== undefined ? [`${plural(overview.remaining, "row")} left`] : []),
  ].join(" · ");
}

/** Says how the file was read and prepared, and opens onto the ways to change either. */
export function DataStrip({ state, read, overview }: { state: ReportState; read: Model["read"]; overview?: Overview }): VNode {
  const [open, setOpen] = useState({ read: false, prepare: false });
  const data = state.data as Data;
  const { readings, failure } = read;
  const rows = readings.reduce((total, reading) => total + reading.rows, 0);
  const summary =
    readings.length === 0
      ? failure
        ? "How the file is read"
        : "Reading…"
      : readings.length === 1
        ? describeReading(readings[0])
        : `${count(rows)} rows from ${readings.length} files, stacked`;
  const notes = readings.flatMap(({ path, notes: own }) =>
    own.map((note) => ({ ...note, text: readings.length > 1 ? `${path}: ${note.text}` : note.text })),
  );
  const toggle = (part: keyof typeof open, text: string): VNode => (
    <button type="button" class="disclosure" aria-expanded={open[part]} onClick={() => setOpen({ ...open, [part]: !open[part] })}>
      <Icon name={open[part] ? "chevron-down" : "chevron-right"} /> <span>{text}</span>
    </button>
  );
  const shownInCards = state.cards.length > 0 && readings.length > 0;
  return (
    <section class="strip" aria-label="The data">
      {toggle("read", summary)}
      {notes.some(({ serious }) => !serious) && (
        <p class="note aside">
          {notes
            .filter(({ serious }) => !serious)
            .map(({ text }) => text)
            .join(" ")}
        </p>
      )}
      {open.read && (
        <div class="strip-body">
          {readings.length > 1 && readings.map((reading) => <p class="note">{`${reading.path}: ${describeReading(reading)}`}</p>)}
          {overview && <Preview overview={overview} data={data} />}
          <ReadForm read={data.read} reading={readings[0]} />
        </div>
      )}
      {toggle("prepare", describePreparation(data, overview))}
      {open.prepare && (
        <div class="strip-body">
          <PrepareForm data={data} overview={overview} />
        </div>
      )}
      {read.revision < state.revision && !state.fault && <Progress id="reading" share={read.progress} label="Reading the file" />}
      {failure && !shownInCards && <FailureNotice failure={failure} retry="reading" />}
      {!failure && overview?.failure && state.cards.length === 0 && <FailureNotice failure={overview.failure} />}
      {state.unseenEdits && (
        <Notice kind="stale">
          VS Code does not show Gosset unsaved changes to a file over 50 MB. These results are for the saved file.
        </Notice>
      )}
      {notes
        .filter(({ serious }) => serious)
        .map(({ text, places }) => (
          <Notice kind="caution" key={text}>
            {text} <PlaceLinks places={places.slice(0, 3)} />
          </Notice>
        ))}
    </section>
  );
}
