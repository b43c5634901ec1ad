import { useEffect, useRef } from "preact/hooks";
import type { Options } from "../../report/form";
import { edit } from "../host";
import type { Drag } from "./inputs";

/** An edit that leaves the text as it was gets no answer, so a drag waits no longer than this for one. */
const PATIENCE_MS = 400;

interface Flight {
  drag?: Drag;
  /** Runs while an edit of the drag is unanswered. */
  timer?: number;
  /** The newest change that has not been sent. */
  waiting?: Options;
}

/**
 * Gives the function that sets a card's options. A drag has one edit in flight at a time and skips to its
 * newest position, so the card never falls behind the pointer. All its edits are undone as one.
 */
export function useSetOptions(id: number, entry: Options, pending: boolean): (options: Options, drag?: Drag) => void {
  const flight = useRef<Flight>({}).current;
  const send = (options: Options, transient: boolean): void => {
    edit({ kind: "set", id, options, ...(transient && { transient }) });
    if (flight.drag) flight.timer = window.setTimeout(release, PATIENCE_MS);
  };
  const release = (): void => {
    const { waiting } = flight;
    clearTimeout(flight.timer);
    flight.timer = flight.waiting = undefined;
    if (waiting) send(waiting, true);
  };
  useEffect(() => {
    if (!pending) release();
  }, [pending, JSON.stringify(entry)]);

  return (options, drag) => {
    const continues = drag !== undefined && drag === flight.drag;
    if (continues && flight.timer !== undefined) return void (flight.waiting = options);
    release();
    clearTimeout(flight.timer);
    [flight.drag, flight.timer] = [drag, undefined];
    send(options, continues);
  };
}
