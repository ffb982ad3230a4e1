import type { DeckError } from "trumps-rules/decks";
import { keysOf } from "../choices.js";
import { counted } from "../narration.js";
import { Choice } from "../parts/choice.js";
import { Layout } from "./layout.js";
import { Question } from "./question.js";
import type { Reading } from "./reading.js";
import type { Workbench } from "./workbench.js";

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

const decimals = { ".": "A point: one and a half is 1.5", ",": "A comma: one and a half is 1,5" };

const gapAnswers = {
  "skip-cards": "Leave out the cards with gaps",
  "skip-columns": "Leave out the columns with gaps",
};

/** Each says what it would leave, and one that would leave no game is not offered. */
function gapChoices(leaves: DeckError["gaps"]): [string, string][] {
  return keysOf(gapAnswers).flatMap((key): [string, string][] => {
    if (!leaves) return [[key, gapAnswers[key]]];
    const { cards, categories } = leaves[key];
    const left = `${counted(cards, "card")} with ${counted(categories, "number")} each`;
    return cards > 1 && categories > 0 ? [[key, `${gapAnswers[key]}: that leaves ${left}`]] : [];
  });
}

/** What only the file's owner can say. A question appears when it is needed, and stays once answered. */
export function Questions({ bench, reading }: { bench: Workbench; reading: Reading }) {
  const { result, options, seen } = reading;
  const fault = result.ok ? undefined : result.error;
  const gaps = new Map(fault?.gaps || options.gaps ? gapChoices(fault?.gaps) : []);
  return (
    <>
      {(fault?.code === "not-unicode" || options.encoding) && (
        <Question
          label="Which encoding is the file in?"
          answers={Object.entries(encodings).map(([key, name]) => [key, `${name} (${key})`])}
          chosen={options.encoding}
          onAnswer={(encoding) => bench.answer({ encoding })}
        />
      )}
      {seen.sheets && seen.sheets.length > 1 && (
        <Question
          label="Which sheet has the cards?"
          answers={seen.sheets.map((sheet) => [sheet, sheet])}
          chosen={options.sheet ?? seen.sheet}
          onAnswer={(sheet) => bench.answer({ sheet })}
        />
      )}
      {gaps.size > 0 && (
        <Choice
          legend="Some numbers are missing. What shall we do?"
          kind="gaps"
          options={keysOf(gapAnswers).filter((key) => gaps.has(key))}
          chosen={options.gaps}
          onChoose={(gaps) => void bench.answer({ gaps })}
        >
          {(key) => gaps.get(key)}
        </Choice>
      )}
      {(fault?.code === "ambiguous-number" || options.decimal) && (
        <Question
          label="Which decimal mark does the file use?"
          answers={Object.entries(decimals)}
          chosen={options.decimal}
          onAnswer={(decimal) => bench.answer({ decimal: decimal as keyof typeof decimals })}
        />
      )}
      <Layout bench={bench} reading={reading} />
    </>
  );
}
