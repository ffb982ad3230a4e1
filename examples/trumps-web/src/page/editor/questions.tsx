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

/** What only the file's owner can say. A question appears when it is needed, and stays once answered. */
export function Questions({ bench, reading }: { bench: Workbench; reading: Reading }) {
  const { result, options } = reading;
  const fault = result.ok ? undefined : result.error.code;
  return (
    <>
      {(fault === "not-unicode" || options.encoding) && (
        <Question
          label="Which encoding is the file in?"
          answers={Object.entries(encodings).map(([key, name]) => [key, `${name} (${key})`])}
          chosen={options.encoding}
          onAnswer={(encoding) => bench.answer({ encoding })}
        />
      )}
      {(fault === "ambiguous-number" || options.decimal) && (
        <Question
          label="Which decimal mark does the file use?"
          answers={Object.entries(decimals)}
          chosen={options.decimal}
          onAnswer={(decimal) => bench.answer({ decimal: decimal as keyof typeof decimals })}
        />
      )}
    </>
  );
}

interface QuestionProps {
  label: string;
  answers: [value: string, words: string][];
  chosen: string | undefined;
  onAnswer: (value: string) => Promise<void>;
}

export function Question({ label, answers, chosen = "", onAnswer }: QuestionProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={chosen} onChange={({ currentTarget }) => void onAnswer(currentTarget.value)}>
        {!chosen && <option value="">Choose…</option>}
        {answers.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
