import type { Card, Report } from "../card";

function resultOf(card: Card): object {
  const { type, title, standing } = card;
  if (card.error) return { type, title, standing, error: { code: card.error.code, message: card.error.message } };
  return { type, title, standing, values: card.values, rows: card.rows };
}

/** The unrounded values. JSON writes the open end of an interval as null. */
export function renderJson({ cards, readings }: Report): string {
  return `${JSON.stringify({ results: cards.map(resultOf), files: readings }, undefined, 2)}\n`;
}
