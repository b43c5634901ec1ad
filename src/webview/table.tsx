import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableBlock } from "../report/blocks";
import { CardContext } from "./context";
import { tableItems } from "./copy";
import { Menu } from "./menu";
import { PlaceLink } from "./widgets";

const CELL_PADDING = 15;
/** A longer label wraps. */
const WIDEST_LABEL = 120;
/** A table that would break into more parts than this scrolls instead. */
const MOST_PARTS = 4;

const ruler = document.createElement("canvas").getContext("2d");

function columnWidths({ header, rows, labelColumns }: TableBlock): number[] {
  const { fontSize, fontFamily } = getComputedStyle(document.body);
  const widest = (texts: string[], weight: number): number => {
    if (ruler) ruler.font = `${weight} ${fontSize} ${fontFamily}`;
    const longest = texts.sort((a, b) => b.length - a.length).slice(0, 3);
    // Figures are set at one width.
    return Math.max(0, ...longest.map((text) => ruler?.measureText(text.replace(/\d/g, "0")).width ?? 0));
  };
  return header.map((title, column) => {
    const cells = rows.map((row) => row.cells[column]);
    const content =
      column < labelColumns
        ? Math.max(
            Math.min(WIDEST_LABEL, widest(cells, 400)),
            widest(
              cells.flatMap((cell) => cell.split(" ")),
              400,
            ),
          )
        : widest(cells, 400);
    return Math.max(content, widest(title.split(" "), 600)) + CELL_PADDING;
  });
}

/** The columns of each part of a table that is too wide for its room. Each part repeats the labels, so no number is cut off. */
function partsOf(widths: number[], labelColumns: number, room: number): number[][] {
  const all = [...widths.keys()];
  const labels = all.slice(0, labelColumns);
  const width = (columns: number[]): number => columns.reduce((total, column) => total + widths[column], -CELL_PADDING);
  const pack = (limit: number): number[][] => {
    const parts = [[...labels]];
    for (const column of all.slice(labelColumns)) {
      const last = parts[parts.length - 1];
      if (last.length > labelColumns && width([...last, column]) > limit) parts.push([...labels, column]);
      else last.push(column);
    }
    return parts;
  };
  const count = pack(room).length;
  if (count === 1 || count > MOST_PARTS) return [all];
  // The narrowest limit that needs no more parts spreads the columns evenly.
  let limit = room;
  while (limit > room / 2 && pack(limit - 10).length === count) limit -= 10;
  return pack(limit);
}

function Part({
  block: { title, header, rows, labelColumns },
  columns,
  first,
}: {
  block: TableBlock;
  columns: number[];
  first: boolean;
}): VNode {
  const classOf = (column: number): string => (column < labelColumns ? "label" : "number");
  const filled = first ? rows : rows.filter(({ cells }) => columns.some((column) => column >= labelColumns && cells[column] !== ""));
  return (
    <table>
      {title && first && <caption>{title}</caption>}
      <thead>
        <tr>
          {columns.map((column) =>
            header[column] === "" ? (
              <td />
            ) : (
              <th scope="col" class={classOf(column)}>
                {header[column]}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {filled.map(({ cells, place }) => (
          <tr>
            {columns.map((column) => (
              <td class={classOf(column)}>
                {column === 0 && place !== undefined ? <PlaceLink place={place}>{cells[0]}</PlaceLink> : cells[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TableView({ block }: { block: TableBlock }): VNode {
  const { title, header, rows, labelColumns, note } = block;
  const { provisos, stale } = useContext(CardContext);
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => contentRect.width > 0 && setRoom(contentRect.width));
    if (element.current) {
      setRoom(element.current.clientWidth || Infinity);
      observer.observe(element.current);
    }
    return () => observer.disconnect();
  }, []);
  const widths = useMemo(() => columnWidths(block), [block]);
  const scrolls = widths.reduce((total, width) => total + width, -CELL_PADDING) > room;
  return (
    <div class="table" ref={element}>
      <div class="tools">
        <Menu icon="copy" label="Copy this table" disabled={stale} groups={[tableItems(block, provisos)]} />
      </div>
      {labelColumns === 0 && rows.length === 1 ? (
        <dl class="facts" aria-label={title}>
          {header.map((name, column) => (
            <div>
              <dt>{name}</dt>
              <dd>{rows[0].cells[column]}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <div
          class="scroller"
          {...(scrolls && {
            tabIndex: 0,
            role: "group",
            "aria-label": title ?? `Table of ${header.filter(Boolean).slice(0, 4).join(", ")}`,
          })}
        >
          {partsOf(widths, labelColumns, room).map((columns, index) => (
            <Part block={block} columns={columns} first={index === 0} />
          ))}
        </div>
      )}
      {note && <p class="note">{note}</p>}
    </div>
  );
}
