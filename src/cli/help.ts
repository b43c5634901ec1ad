import { loadForms } from "../analyses/run";
import type { Field, Form } from "../report/form";
import { DATA_FIELDS, OUTPUT_FIELDS, RUN_FIELDS } from "./arguments";
import { flagName, placeholder } from "./flags";

function flagLines(fields: Field[]): string {
  return fields
    .map(({ name, control, description, default: fallback }) => {
      const usual = fallback === undefined || control.kind === "flag" ? "" : ` Default: ${String(fallback)}.`;
      return `  --${`${flagName(name)} ${placeholder(control)}`.trim()}\n      ${description}${usual}`;
    })
    .join("\n");
}

export async function generalHelp(): Promise<string> {
  const analyses = (await loadForms()).map(({ type, question }) => `  ${type.padEnd(16)}${question}`);
  return `Usage:
  gosset run FILE.gosset.json [options]     Runs a saved analysis file.
  gosset TYPE [DATA.csv …] [options]        Runs one analysis. Add --help for its options.

Analyses:
${analyses.join("\n")}

Options:
${flagLines([...RUN_FIELDS, ...OUTPUT_FIELDS])}

Exit status: 0 on success, 1 if an analysis failed, 2 for a wrong call, 3 if --fail-on met its verdict.
`;
}

export function analysisHelp({ type, question, fields }: Form): string {
  return `${question}

Usage: gosset ${type} [DATA.csv …] [options]
Repeat a flag marked … to give a list, or give the list as JSON. Several files are stacked.

Options:
${flagLines(fields)}

Reading the file:
${flagLines(DATA_FIELDS)}

Output:
${flagLines(OUTPUT_FIELDS)}
`;
}
