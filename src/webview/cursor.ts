import type { Place } from "../base/place";
import type { Datum } from "../report/plot/layers";
import { listen } from "./host";

let cursor: Place | undefined;

/** The datum that Vega drew an SVG element from. */
export function datumOf(element: EventTarget | null): Datum | undefined {
  return (element as { __data__?: { datum?: Datum } } | null)?.__data__?.datum;
}

/** Rings the points of the row that the editor's cursor is on. */
export function markCursor(root: ParentNode = document): void {
  for (const old of root.querySelectorAll(".at-cursor")) old.classList.remove("at-cursor");
  if (cursor === undefined) return;
  for (const point of root.querySelectorAll(".mark-symbol.role-mark path")) {
    if (datumOf(point)?.place === cursor) point.classList.add("at-cursor");
  }
}

listen((message) => {
  if (message.kind !== "cursor") return;
  cursor = message.place;
  markCursor();
});
