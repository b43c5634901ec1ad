import { loadForms } from "../analyses/run";
import type { Form } from "../report/form";
import { FUNCTION_NAMES } from "../table/formula/functions";

/** What the extension and the panel know of the analyses. The build writes it as JSON, so that neither loads any of their code. */
export interface Catalog {
  forms: Form[];
  functions: string[];
}

export async function buildCatalog(): Promise<Catalog> {
  return { forms: await loadForms(), functions: FUNCTION_NAMES };
}
export { buildSchema } from "./schema";
