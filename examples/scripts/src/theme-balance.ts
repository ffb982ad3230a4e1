// The balance report for a Trumps deck: the table, spreadsheet or theme that is named, or else the sample.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { FileSystem } from "nullables/node";
import { createTrumps, rulesets } from "trumps-rules";
import { balanceReport } from "trumps-rules/analysis";
import {
  parseDeckFile,
  type ColumnOptions,
  type DeckError,
  type DeckOptions,
} from "trumps-rules/decks";

const USAGE = `Usage: theme-balance [FILE] [options]
  --encoding NAME   of a file that is not Unicode, such as windows-1252
  --sheet NAME      of a spreadsheet
  --decimal MARK    "." or ",", for numbers such as 1,200
  --cards-in WHAT   "rows" or "columns"
  --gaps WHAT       "skip-cards" or "skip-columns", where values are missing
  --names HEADING   the column of the cards' names
  --count HEADING   a column to use as a category
  --ignore HEADING  a column to leave out
  --lower HEADING   a column in which the lower number wins`;

const hints: Partial<Record<DeckError["code"], string>> = {
  "not-unicode": "--encoding windows-1252",
  "ambiguous-number": "--decimal . or --decimal ,",
  "not-a-number": "--ignore HEADING",
};

const sample = fileURLToPath(new URL("../themes/dragons.json", import.meta.url));
const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

function readArguments() {
  const [one, several] = [{ type: "string" }, { type: "string", multiple: true }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean" },
      encoding: one,
      sheet: one,
      decimal: one,
      "cards-in": one,
      gaps: one,
      names: several,
      count: several,
      ignore: several,
      lower: several,
    },
  });
  if (positionals.length > 1)
    throw new Error("Name one file, in quotation marks if it has spaces.");

  const columns = new Map<string, ColumnOptions>();
  const set = (headings: string[] = [], options: ColumnOptions) =>
    headings.forEach((heading) => columns.set(heading, { ...columns.get(heading), ...options }));
  set(values.names, { role: "name" });
  set(values.count, { role: "category" });
  set(values.ignore, { role: "ignored" });
  set(values.lower, { better: "lower" });
  const { help, encoding, sheet, decimal, gaps, "cards-in": cardsIn } = values;
  const answers = { decimal, gaps, cardsIn } as DeckOptions; // parseDeckFile checks them.
  const options = { encoding, sheet, ...answers, columns: Object.fromEntries(columns) };
  return { help, file: positionals.at(0) ?? sample, options };
}

async function reportOn({ file, options }: ReturnType<typeof readArguments>): Promise<string[]> {
  const bytes = await FileSystem.create().readBytes(file, { maxBytes: 50_000_000 });
  const deck = parseDeckFile({ name: file, bytes }, options);
  if (!deck.ok) {
    const { code, message, gaps, detail } = deck.error;
    const hint = gaps ? "--gaps skip-cards or --gaps skip-columns" : (detail ?? hints[code]);
    throw new Error(message + (hint ? ` (${hint})` : ""));
  }
  const { theme, notes } = deck.value;
  const rules = { ...rulesets.table, superTrump: true };
  const report = balanceReport(createTrumps({ theme, rules }));
  const { median } = report.rounds;
  const named = (cards: readonly number[]) =>
    cards.map((card) => theme.cards[card].name).join(", ") || "none";
  const strengths = report.cards
    .toSorted((a, b) => b.strength - a.strength)
    .map(
      ({ strength, name, bestCategory }) =>
        `${percent(strength).padStart(5)}  ${name} (${theme.categories[bestCategory].name})`,
    );

  return [
    ...(notes.length > 0 ? [...notes, ""] : []),
    `${theme.name}: the share of the other cards that each beats in its best category`,
    ...strengths,
    "",
    `Never loses: ${named(report.neverLose)}.`,
    `Never wins: ${named(report.neverWin)}.`,
    `In ${report.games} games for two, whoever chose first won ${percent(report.wins[0].rate)}.`,
    `Half of the games ended within ${median} ${median === 1 ? "showdown" : "showdowns"}.`,
  ];
}

let request;
try {
  request = readArguments();
  console.log(request.help ? USAGE : (await reportOn(request)).join("\n"));
} catch (error) {
  const message = (request ? `Cannot report on ${request.file}: ` : "") + (error as Error).message;
  // The name of someone else's file must not be able to send commands to the terminal.
  console.error(message.replace(/\p{Cc}/gu, " "));
  if (!request) console.error(USAGE);
  process.exitCode = 1;
}
