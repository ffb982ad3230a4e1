import { useId, useRef } from "preact/hooks";
import type { DeckFileOptions } from "trumps-rules/decks";
import { Question } from "./question.js";
import type { Reading } from "./reading.js";
import type { Workbench } from "./workbench.js";

const directions = { rows: "A row", columns: "A column" };

const delimiters = {
  guess: "Work it out for me",
  ",": "Commas",
  ";": "Semicolons",
  "\t": "Tabs",
  " ": "Spaces",
  "|": "Upright lines",
};

/** Where the table lies in the file. It unfolds by itself at a fault that may come from a wrong guess. */
export function Layout({ bench, reading }: { bench: Workbench; reading: Reading }) {
  const { file, options, result, seen } = reading;
  const fault = result.ok ? undefined : result.error;
  const inDoubt = fault
    ? !fault.gaps && fault.code !== "ambiguous-number"
    : seen.layout?.cardsIn === "columns" || "firstLine" in options;
  // Once open, it stays so while the parent works in it.
  const wasInDoubt = useRef(false);
  wasInDoubt.current ||= inDoubt && seen.layout !== undefined;
  if (!seen.layout) return null;

  const { cardsIn = seen.layout.cardsIn, firstLine = seen.layout.firstLine } = options;
  const headerRows = options.header === false ? 0 : (options.headerRows ?? seen.layout.headerRows);
  const line = cardsIn === "rows" ? "row" : "column";
  const setHeaderRows = (count: number) =>
    bench.answer({ header: count > 0, headerRows: count > 0 ? (count as 1 | 2) : undefined });

  return (
    <details class="layout" open={wasInDoubt.current}>
      <summary>Is the table read wrongly?</summary>
      <div>
        <button
          type="button"
          class="button small"
          onClick={() => void bench.answer({ firstLine: firstLine + 1 })}
        >
          Row {firstLine} is only a title
        </button>
        <RowNumber
          label="The table starts in row"
          row={firstLine}
          onChange={(firstLine) => bench.answer({ firstLine })}
        />
        <RowNumber
          label="It ends in row"
          row={options.lastLine}
          onChange={(lastLine) => bench.answer({ lastLine })}
        />
        <Question
          label="Each card is"
          answers={Object.entries(directions)}
          chosen={cardsIn}
          onAnswer={(cardsIn) => bench.answer({ cardsIn: cardsIn as keyof typeof directions })}
        />
        <Question
          label="The headings take"
          answers={[
            ["1", `One ${line}`],
            ["2", `Two ${line}s`],
            ["0", "There are none"],
          ]}
          chosen={String(headerRows)}
          onAnswer={(count) => setHeaderRows(Number(count))}
        />
        {!/\.(xlsx|json)$/i.test(file.name) && (
          <Question
            label="Between the columns are"
            answers={Object.entries(delimiters)}
            chosen={options.delimiter ?? "guess"}
            onAnswer={(mark) =>
              bench.answer({
                delimiter: mark === "guess" ? undefined : (mark as DeckFileOptions["delimiter"]),
              })
            }
          />
        )}
      </div>
    </details>
  );
}

interface RowNumberProps {
  label: string;
  row: number | undefined;
  /** With nothing, the row is guessed again. */
  onChange: (row: number | undefined) => Promise<void>;
}

function RowNumber({ label, row, onChange }: RowNumberProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        min={1}
        placeholder="Work it out for me"
        value={row ?? ""}
        onChange={({ currentTarget: { valueAsNumber } }) =>
          void onChange(valueAsNumber >= 1 ? Math.floor(Math.min(valueAsNumber, 1e7)) : undefined)
        }
      />
    </div>
  );
}
