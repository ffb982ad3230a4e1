import type { ColumnOptions } from "trumps-rules/decks";
import type { Draft } from "./draft.js";
import { Question } from "./questions.js";

const uses = {
  higher: "Higher wins",
  lower: "Lower wins",
  name: "Names",
  image: "Pictures",
  description: "Descriptions",
  ignored: "Left out",
};
type Use = keyof typeof uses;

const optionsFor = (use: Use): ColumnOptions =>
  use === "higher" || use === "lower" ? { role: "category", better: use } : { role: use };

/** What each column of the file is used for. */
export function Columns({ draft }: { draft: Draft }) {
  const { columns, options } = draft.state;
  // A theme's columns are only its categories.
  const hasNames = columns.some(({ role }) => role === "name");
  return (
    <fieldset class="columns">
      <legend>Which columns count?</legend>
      {columns.map((column) => {
        const { heading, role, better, canBeCategory } = {
          ...column,
          ...options.columns?.[column.heading],
        };
        const chosen = role === "category" ? better : role;
        const offered = [
          chosen,
          "ignored",
          hasNames && "name",
          ...(canBeCategory ? ["higher", "lower"] : []),
        ];
        return (
          <Question
            key={heading}
            label={heading}
            answers={Object.entries(uses).filter(([use]) => offered.includes(use))}
            chosen={chosen}
            onAnswer={(use) => draft.changeColumn(heading, optionsFor(use as Use))}
          />
        );
      })}
    </fieldset>
  );
}
