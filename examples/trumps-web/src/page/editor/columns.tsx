import type { ColumnOptions } from "trumps-rules/decks";
import { Question } from "./question.js";
import type { Reading } from "./reading.js";
import type { Workbench } from "./workbench.js";

const uses = {
  higher: "Higher wins",
  lower: "Lower wins",
  name: "Names",
  image: "Pictures",
  description: "Descriptions",
  special: "Super Trumps and aces",
  ignored: "Left out",
};
type Use = keyof typeof uses;

const optionsFor = (use: Use): ColumnOptions =>
  use === "higher" || use === "lower" ? { role: "category", better: use } : { role: use };

/** What each column of the file is used for. */
export function Columns({ bench, reading }: { bench: Workbench; reading: Reading }) {
  const {
    seen: { columns, layout },
    options,
  } = reading;
  if (columns.length === 0) return null;
  // A theme's columns are only its categories.
  const hasNames = columns.some(({ role }) => role === "name");
  return (
    <fieldset class="columns">
      <legend>Which {layout?.cardsIn === "columns" ? "rows" : "columns"} count?</legend>
      {columns.map((column) => {
        const { heading, role, better, canBeCategory } = {
          ...column,
          ...options.columns?.[column.heading],
        };
        const chosen = role === "category" ? better : role;
        const offered = [
          chosen,
          "ignored",
          ...(hasNames ? ["name", "image", "description", "special"] : []),
          ...(canBeCategory ? ["higher", "lower"] : []),
        ];
        return (
          <Question
            key={heading}
            label={heading}
            answers={Object.entries(uses).filter(([use]) => offered.includes(use))}
            chosen={chosen}
            onAnswer={(use) => bench.changeColumn(heading, optionsFor(use as Use))}
          />
        );
      })}
    </fieldset>
  );
}
