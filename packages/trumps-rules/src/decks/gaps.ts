// A card that has no value for a category stops the reading, unless the options say which of the two goes.
import { describe } from "game-rules-core/kit";
import { cellFault, type NamedTable } from "./category.js";
import type { Column } from "./columns.js";
import { Fault } from "./fault.js";
import { isMissing } from "./rows.js";

const MAX_NAMES_TOLD = 20;

const hasGaps = ({ role, cells }: Column) => role === "category" && cells.some(isMissing);

const countCards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

export function skipColumnsWithGaps(columns: readonly Column[], notes: string[]): Column[] {
  return columns.map((column) => {
    if (!hasGaps(column)) return column;
    const reason = `it has no value for ${countCards(column.cells.filter(isMissing).length)}`;
    notes.push(`${describe(column.heading)} was left out: ${reason}.`);
    return { ...column, role: "ignored", reason };
  });
}

/** By card: whether it has every value. */
function wholeCards({ cards }: NamedTable, columns: readonly Column[]): boolean[] {
  const faulty = columns.filter(hasGaps);
  return cards.map((_, card) => !faulty.some(({ cells }) => isMissing(cells[card])));
}

export function skipCardsWithGaps(table: NamedTable, columns: readonly Column[], notes: string[]) {
  const whole = wholeCards(table, columns);
  if (!whole.includes(true)) {
    throw new Fault(
      "no-cards",
      "Every card has a gap, so none is left. Leave out the columns with gaps instead.",
    );
  }
  const skipped = table.names.filter((_, card) => !whole[card]);
  if (skipped.length > 0) {
    const more = skipped.length - MAX_NAMES_TOLD;
    const names = skipped.slice(0, MAX_NAMES_TOLD).map(describe).join(", ");
    notes.push(
      `Gaps left ${countCards(skipped.length)} out: ${names}${more > 0 ? ` and ${more} more` : ""}.`,
    );
  }
  const kept = <T>(byCard: readonly T[]) => byCard.filter((_, card) => whole[card]);
  return {
    table: { ...table, cards: kept(table.cards), names: kept(table.names) },
    columns: columns.map((column) => ({
      ...column,
      cells: kept(column.cells),
      figures: kept(column.figures),
    })),
  };
}

export function refuseGaps(table: NamedTable, columns: readonly Column[]): void {
  const whole = wholeCards(table, columns);
  const card = whole.indexOf(false);
  const faulty = columns.filter(hasGaps);
  const column = faulty.find(({ cells }) => isMissing(cells[card]));
  if (!column) return;

  const categories = columns.filter(({ role }) => role === "category").length;
  const gaps = {
    "skip-cards": { cards: whole.filter(Boolean).length, categories },
    "skip-columns": { cards: whole.length, categories: categories - faulty.length },
  };
  const [byCards, byColumns] = Object.values(gaps).map(
    ({ cards, categories }) =>
      `${countCards(cards)} with ${categories} ${categories === 1 ? "category" : "categories"}`,
  );
  const advice =
    "Put a number there, or leave out the cards or the columns that have gaps. " +
    `The option gaps: "skip-cards" would leave ${byCards}, and gaps: "skip-columns" ${byColumns}.`;
  const { code, message, details } = cellFault("not-a-number", table, column, card, advice);
  throw new Fault(code, message, { ...details, gaps });
}
