import type { Deck, DeckColumn, DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";
import { optionsByColumn } from "./options.js";
import { checkedTheme, noCategories } from "./table-deck.js";

/** A theme leaves nothing to guess. Its columns are its categories, which the options may still change. */
export function deckFromTheme(input: unknown, options: DeckOptions): Deck {
  const theme = checkedTheme(input);
  const given = optionsByColumn(
    theme.categories.map(({ name }) => name),
    options,
  );
  const columns = theme.categories.map((category, index): DeckColumn => {
    const { role = "category", better = category.better ?? "higher" } = given[index];
    if (role !== "category" && role !== "ignored") {
      throw new Fault("invalid-option", "A theme's category can only be kept or left out.");
    }
    return { heading: category.name, role, canBeCategory: true, better };
  });

  const isKept = (_: unknown, index: number) => columns[index].role === "category";
  if (!columns.some(isKept)) throw noCategories(columns);
  const categories = theme.categories.map((category, index) => {
    const { name = category.name, unit = category.unit, better = category.better } = given[index];
    return { name, unit, better };
  });
  const changed = checkedTheme({
    ...theme,
    name: options.name ?? theme.name,
    categories: categories.filter(isKept),
    cards: theme.cards.map((card) => ({ ...card, values: card.values.filter(isKept) })),
  });
  return { theme: changed, notes: [], columns };
}
