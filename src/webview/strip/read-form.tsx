import type { VNode } from "preact";
import type { Reading } from "../../report/card";
import type { Control, Field } from "../../report/form";
import { ListInput } from "../form/compound";
import { type Choice, NumberInput, Select, TextInput } from "../form/inputs";
import { Labelled } from "../form/option-form";
import { type Data, setter } from "./data";

const choices = (labels: Record<string, string>): Choice[] => Object.entries(labels).map(([value, label]) => ({ value, label }));

const DELIMITERS = choices({ ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Pipe", " ": "Aligned spaces", none: "One column" });
const DECIMALS = choices({ ".": "Point (1.5)", ",": "Comma (1,5)" });
const DATE_ORDERS = choices({ "day-first": "Day first", "month-first": "Month first" });
const ENCODINGS = choices({
  "windows-1252": "Western (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  macintosh: "Mac Roman",
  shift_jis: "Japanese (Shift JIS)",
  gb18030: "Chinese (GB 18030)",
  "euc-kr": "Korean (EUC-KR)",
  "utf-16le": "UTF-16",
});

const part = (title: string, control: Control, index: number): Field => ({
  name: String(index),
  title,
  control,
  required: true,
  main: false,
  description: "",
});
const RENAME: Control = {
  kind: "tuple",
  items: [part("In", { kind: "column", accepts: "label" }, 0), part("show", { kind: "text" }, 1), part("as", { kind: "text" }, 2)],
};

function automatic(options: Choice[], found: string | undefined): string {
  const label = options.find(({ value }) => value === found || value === found?.trim())?.label;
  return label ? `Automatic: ${label.toLowerCase()}` : "Automatic";
}

function nested(renames: string[][] = []): Record<string, Record<string, string>> | undefined {
  const columns = [...new Set(renames.map(([column]) => column))];
  const of = (column: string): Record<string, string> =>
    Object.fromEntries(renames.filter(([name]) => name === column).map(([, from, to]) => [from, to]));
  return columns.length === 0 ? undefined : Object.fromEntries(columns.map((column) => [column, of(column)]));
}

/** Every decision about how the file is read, with a way to overrule it. */
export function ReadForm({ read = {}, reading }: { read: Data["read"]; reading?: Reading }): VNode {
  const select = (name: "delimiter" | "decimal" | "dateOrder" | "encoding", title: string, options: Choice[], empty: string): VNode => (
    <Labelled title={title}>
      <Select
        label={title}
        value={read[name]}
        choices={options}
        empty={read[name] === undefined ? empty : "Automatic"}
        onChange={setter("read", name)}
      />
    </Labelled>
  );
  const line = (name: "headerLine" | "firstLine" | "lastLine", title: string, description: string): VNode => (
    <Labelled title={title} description={description}>
      <NumberInput
        label={title}
        value={read[name]}
        placeholder={reading && String(reading[name])}
        onChange={(value) => setter("read", name)(value === undefined ? value : Math.max(name === "headerLine" ? 0 : 1, Math.round(value)))}
      />
    </Labelled>
  );
  const renames = Object.entries(read.labels ?? {}).flatMap(([column, labels]) => Object.entries(labels).map((pair) => [column, ...pair]));
  return (
    <div class="options">
      {select("delimiter", "Separator", DELIMITERS, automatic(DELIMITERS, reading?.delimiter))}
      {select("decimal", "Decimal mark", DECIMALS, automatic(DECIMALS, reading?.decimal))}
      {select("dateOrder", "Dates", DATE_ORDERS, "Automatic")}
      {select("encoding", "Encoding", ENCODINGS, "Unicode")}
      {line("headerLine", "Header line", "The line of the column names. 0 means that there is none.")}
      {line("firstLine", "First line", "The first line of data.")}
      {line("lastLine", "Last line", "The last line of data.")}
      <Labelled title="Also missing" description="More codes for a missing value, with semicolons between them.">
        <TextInput
          label="Also missing"
          placeholder="such as -99; n.d."
          value={read.missing?.join("; ")}
          onChange={(text) =>
            setter(
              "read",
              "missing",
            )(
              text
                ?.split(/;|,\s/)
                .map((code) => code.trim())
                .filter(Boolean),
            )
          }
        />
      </Labelled>
      <Labelled title="Labels" description="Shows a label under another name. Labels given the same name are merged." wide>
        <ListInput
          label="Labels"
          item={RENAME}
          value={renames}
          onChange={(next) => setter("read", "labels")(nested(next as string[][] | undefined))}
        />
      </Labelled>
    </div>
  );
}
