import * as z from "zod/mini";
import { ANALYSIS_TYPES, analysisOf } from "../analyses/registry";
import { notesOn } from "../analyses/shared/options/fields";
import { plotsSchema } from "../analyses/shared/options/plot-options";
import { fileSchema } from "./analysis-file";

type Json = z.core.JSONSchema.BaseSchema;

function described(schema: z.ZodMiniType): Json {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override: ({ zodSchema, jsonSchema }) => void (jsonSchema.description ??= notesOn(zodSchema).description),
  });
  return json;
}

/** As `parseOptions` allows, a list of one may be written as its item. */
function orItsItem(option: Json): Json {
  const { description, ...list } = option;
  return option.type === "array" && option.items && !Array.isArray(option.items)
    ? { description, anyOf: [list, option.items as Json] }
    : option;
}

/** The JSON Schema of an analysis file, which gives the editor completion and errors. */
export async function buildSchema(): Promise<object> {
  const declarations = await Promise.all(ANALYSIS_TYPES.map(async (type) => (await analysisOf(type).declaration()).declaration));
  const card = {
    type: {},
    collapsed: { type: "boolean", description: "Shows only the card’s sentence in the panel." },
    plots: { $ref: "#/definitions/plots" },
  };
  const cases = declarations.map(({ options }, index) => {
    const json = described(options);
    const own = Object.entries(json.properties ?? {}).map(([name, option]) => [name, orItsItem(option as Json)]);
    return {
      if: { properties: { type: { const: ANALYSIS_TYPES[index] } }, required: ["type"] },
      then: { ...json, properties: { ...card, ...Object.fromEntries(own) } },
    };
  });
  const type = {
    enum: ANALYSIS_TYPES,
    enumDescriptions: declarations.map(({ question }) => question),
    description: "Which analysis this is.",
  };
  const file = described(fileSchema);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Gosset analysis file",
    allowComments: true,
    allowTrailingCommas: true,
    ...file,
    properties: {
      ...file.properties,
      analyses: { type: "array", items: { type: "object", required: ["type"], properties: { type }, allOf: cases } },
    },
    definitions: { plots: described(plotsSchema()).properties?.plots },
  };
}
