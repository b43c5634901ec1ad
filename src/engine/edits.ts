import { createScanner, findNodeAtLocation, type JSONPath, type Node, parseTree, SyntaxKind } from "jsonc-parser";
import { type Form, inShapeOf, type Options } from "../report/form";
import { FILE_VERSION } from "./analysis-file";

// Changes to an analysis file's text. Each touches only its own lines, so the user's comments and layout survive.

const INDENT = "  ";

/** On one line, with spaces after the commas. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return entries.length === 0 ? "{}" : `{ ${entries.map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`).join(", ")} }`;
}

/** Whether the list or object at this path has a line for each member. So one change is one line of a diff. */
function isSpread(path: JSONPath): boolean {
  return path.length < 2 || (path.length === 2 && path[1] !== "file") || (path.length === 3 && path[2] === "plots");
}

function written(value: unknown, path: JSONPath, eol: string): string {
  if (value === null || typeof value !== "object" || !isSpread(path)) return inline(value);
  const members = Object.entries(value).filter(([, item]) => item !== undefined);
  const list = Array.isArray(value);
  const lines = members.map(
    ([key, item]) =>
      `${INDENT.repeat(path.length + 1)}${list ? "" : `${JSON.stringify(key)}: `}${written(item, [...path, list ? Number(key) : key], eol)}`,
  );
  const [open, close] = list ? "[]" : "{}";
  return lines.length === 0 ? open + close : `${open}${eol}${lines.join(`,${eol}`)}${eol}${INDENT.repeat(path.length)}${close}`;
}

export function newReport(data: Options | undefined): string {
  return `${written({ version: FILE_VERSION, data, analyses: [] }, [], "\n")}\n`;
}

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

const endOf = (node: Node): number => node.offset + node.length;
const eolOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** The offset of the comma that follows a member, if one does. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  return scanner.scan() === SyntaxKind.CommaToken ? scanner.getTokenOffset() : undefined;
}

/** Puts a member's text in a list or object, at an index. */
function insertMember(text: string, parent: Node, depth: number, index: number, member: string): string {
  const members = parent.children ?? [];
  const eol = eolOf(text);
  const spread = text.slice(parent.offset, endOf(parent)).includes("\n");
  const previous = members[index - 1];
  if (!previous && !spread && members.length === 0) {
    return splice(text, parent.offset + 1, parent.offset + 1, `${eol}${INDENT.repeat(depth + 1)}${member}${eol}${INDENT.repeat(depth)}`);
  }
  const indent = members[0] ? /[ \t]*$/.exec(text.slice(0, members[0].offset))?.[0] : INDENT.repeat(depth + 1);
  const lead = spread ? `${eol}${indent}` : " ";
  const comma = previous && commaAfter(text, previous);
  const anchor = !previous ? parent.offset + 1 : comma === undefined ? endOf(previous) : comma + 1;
  // A comment at the end of the previous member's line stays on that line.
  const at = anchor + (spread ? (/^[ \t]*\/\/[^\r\n]*/.exec(text.slice(anchor))?.[0].length ?? 0) : 0);
  const inserted = splice(text, at, at, lead + member + (index < members.length || comma !== undefined ? "," : ""));
  return previous && comma === undefined ? splice(inserted, anchor, anchor, ",") : inserted;
}

function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const own = commaAfter(text, member);
  const withoutComma = own === undefined ? text : splice(text, own, own + 1, "");
  const commented = /^[ \t]*\/[/*]/.test(withoutComma.slice(endOf(member)));
  const before = text.slice(0, member.offset);
  // The line break before it goes too, unless that would pull code up into a comment.
  const endsLine = /^[ \t]*\r?\n/.test(withoutComma.slice(endOf(member)));
  const lead = commented ? "" : ((endsLine ? /(?:\r?\n)?[ \t]*$/ : /[ \t]*$/).exec(before.slice(-200))?.[0] ?? "");
  const removed = splice(withoutComma, member.offset - lead.length, endOf(member), "");
  const dangling = own === undefined && previous ? commaAfter(text, previous) : undefined;
  return dangling === undefined ? removed : splice(removed, dangling, dangling + 1, "");
}

/** Sets the value at a path, making the objects on the way. `undefined` removes it, with any group of settings that it leaves empty. */
export function setValue(text: string, path: JSONPath, value: unknown): string {
  const node = nodeAt(text, path);
  const [parentPath, key] = [path.slice(0, -1), path[path.length - 1]];
  const parent = nodeAt(text, parentPath);
  if (value === undefined) {
    if (!node) return text;
    const leavesEmpty =
      path.length > (path[0] === "data" ? 2 : 3) &&
      parent?.children?.length === 1 &&
      !/\/[/*]/.test(text.slice(parent.offset, endOf(parent)));
    return leavesEmpty ? setValue(text, parentPath, undefined) : removeMember(text, typeof key === "string" ? (node.parent ?? node) : node);
  }
  const content = written(value, path, eolOf(text));
  if (node) return splice(text, node.offset, endOf(node), content);
  if (!parent) return setValue(text, parentPath, typeof key === "string" ? { [key]: value } : [value]);
  const count = parent.children?.length ?? 0;
  if (typeof key === "number") return insertMember(text, parent, parentPath.length, count, content);
  // In a card, a new option goes before the last, whose line would otherwise change to gain a comma.
  const index = path[0] === "analyses" && path.length === 3 && count > 1 ? count - 1 : count;
  return insertMember(text, parent, parentPath.length, index, `${JSON.stringify(key)}: ${content}`);
}

/** Makes a card's options these, touching only those that differ. */
export function setEntry(text: string, index: number, before: Options, after: Options): string {
  const changed = [...new Set([...Object.keys(after), ...Object.keys(before)])].filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return changed.reduce((edited, key) => setValue(edited, ["analyses", index, key], after[key]), text);
}

export function insertEntry(text: string, index: number, entry: Options): string {
  const list = nodeAt(text, ["analyses"]);
  return list ? insertMember(text, list, 1, index, written(entry, ["analyses", index], eolOf(text))) : text;
}

/** Swaps two cards' text, with the comments inside them. */
export function swapEntries(text: string, first: number, second: number): string {
  const [a, b] = [Math.min(first, second), Math.max(first, second)].map((index) => nodeAt(text, ["analyses", index]));
  if (!a || !b) return text;
  return splice(splice(text, b.offset, endOf(b), text.slice(a.offset, endOf(a))), a.offset, endOf(a), text.slice(b.offset, endOf(b)));
}

/** A card with some options changed, and defaults left out. A new `type` keeps the options that its form can take. */
export function changedEntry(entry: Options, changes: Options, form: Form | undefined): Options {
  const merged = Object.entries({ ...entry, ...changes }).filter(([, value]) => value !== null && value !== undefined);
  const retyped = changes.type !== undefined && changes.type !== entry.type;
  const kept = merged.flatMap(([name, given]): [string, unknown][] => {
    const field = form?.fields.find((each) => each.name === name);
    if (!field) return !retyped || name === "type" ? [[name, given]] : [];
    if (!retyped && !(name in changes)) return [[name, given]];
    const { control } = field;
    const value = inShapeOf(control, given);
    const foreign = retyped && control.kind === "choice" && !control.choices.some((choice) => choice.value === value);
    return foreign || JSON.stringify(value) === JSON.stringify(field.default) ? [] : [[name, value]];
  });
  return Object.fromEntries(kept);
}
