import type { DeckFileOptions } from "trumps-rules/decks";
import { Field, Select } from "./fields.js";
import { withRole, type Reading } from "./reading.js";

const encodings = {
  "windows-1252": "Western European",
  macintosh: "Western European, from an old Mac",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "utf-16le": "Unicode",
};

const decimals = { ".": "A point, as in 1.5", ",": "A comma, as in 1,5" };
const gapAnswers = { "skip-cards": "The cards with gaps", "skip-columns": "The columns with gaps" };
const directions = { rows: "A row", columns: "A column" };
const delimiters = {
  "": "Work it out",
  ",": "Commas",
  ";": "Semicolons",
  "\t": "Tabs",
  " ": "Spaces",
  "|": "Upright lines",
};
const headings = { 0: "There are none", 1: "One line", 2: "Two lines" };
const textRoles = {
  name: "Names",
  image: "Pictures",
  description: "Descriptions",
  special: "Super Trumps and aces",
};

interface Props {
  reading: Reading;
  onAnswer: (answer: DeckFileOptions) => void;
}

/** Gives the function that asks for one of the reader's options. */
const asker =
  ({ reading, onAnswer }: Props) =>
  (key: keyof DeckFileOptions, label: string, options: Record<string, string>, guess?: string) => {
    const chosen = (reading.options[key] as string | undefined) ?? guess;
    return (
      <Select
        label={label}
        options={options}
        chosen={chosen}
        onChoose={(to) => onAnswer({ [key]: to || undefined })}
      />
    );
  };

/** What only the file's owner can say. A question appears when it is needed, and stays once answered. */
export function OpenQuestions(props: Props) {
  const { result, options, seen } = props.reading;
  const ask = asker(props);
  const { code, gaps } = result.ok ? {} : result.error;
  const sheets = Object.fromEntries(seen.sheets?.map((sheet) => [sheet, sheet]) ?? []);
  return (
    <>
      {(code === "not-unicode" || options.encoding) &&
        ask("encoding", "Which encoding is the file in?", encodings)}
      {seen.sheets?.at(1) && ask("sheet", "Which sheet has the cards?", sheets, seen.sheet)}
      {(gaps ?? options.gaps) && ask("gaps", "What shall be left out?", gapAnswers)}
      {(code === "ambiguous-number" || options.decimal) &&
        ask("decimal", "Which decimal mark does it use?", decimals)}
    </>
  );
}

/** What the reader guessed about the table, all of which can be overruled. */
export function Guesses({ reading, onAnswer }: Props) {
  const { options, seen } = reading;
  const { columns, layout } = seen;
  const ask = asker({ reading, onAnswer });
  // A theme's columns are only its categories.
  const roles = {
    ...((layout ?? columns.some(({ role }) => role === "name")) && textRoles),
    ignored: "Left out",
  };
  const rowField = (key: "firstLine" | "lastLine", label: string, guess = "the last") => (
    <Field
      label={label}
      inputMode="numeric"
      placeholder={guess}
      value={options[key]?.toString()}
      onInput={(row) => onAnswer({ [key]: Math.abs(parseInt(row.slice(0, 7))) || undefined })}
    />
  );
  return (
    <div class="guesses">
      {columns.length > 0 && <h3>What does each part hold?</h3>}
      {columns.map(({ heading, role, canBeCategory }) => (
        <Select
          label={heading}
          options={{ ...(canBeCategory && { category: "Numbers" }), ...roles }}
          chosen={options.columns?.[heading]?.role ?? role}
          onChoose={(role) => onAnswer(withRole(options, heading, role))}
        />
      ))}
      {layout && (
        <>
          <h3>Is the table read wrongly?</h3>
          {rowField("firstLine", "It starts in row", `${layout.firstLine}`)}
          {rowField("lastLine", "It ends in row")}
          {ask("cardsIn", "Each card is", directions, layout.cardsIn)}
          <Select
            label="The headings take"
            options={headings}
            chosen={`${options.header === false ? 0 : (options.headerRows ?? layout.headerRows)}`}
            onChoose={(rows) =>
              onAnswer({ header: rows !== "0", headerRows: (+rows as 0 | 1 | 2) || undefined })
            }
          />
          {!seen.sheets && ask("delimiter", "Between columns", delimiters, "")}
        </>
      )}
    </div>
  );
}
