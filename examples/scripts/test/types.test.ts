import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const [user, author] = ["types", "types-author"].map((name) =>
  join(import.meta.dirname, `${name}.test-d.ts`).replaceAll("\\", "/"),
);
const sound = readFileSync(author, "utf8");

/** What is slipped up, the sound text, the slip, and the text at which the one error begins. */
const slips = [
  [
    "a turn's kind widens",
    'return { kind: "chance" };',
    '{ const it = { kind: "chance" }; return it; }',
    "turn(",
  ],
  [
    "an action's type widens",
    /legalActions: .*/,
    'legalActions() { const bet = { type: "bet", stake: 1 }; return [bet]; },',
    "legalActions(",
  ],
  [
    "a state's phase widens",
    /return {\n.*phase: "over" },/,
    'const next = { ...state, phase: "over" }; return { state: next,',
    "play(state",
  ],
  [
    "an event's type widens",
    /return { state, events: \[(.*)\] };/,
    "const told = $1; return { state, events: [told] };",
    "told]",
  ],
  ["the events are left out", ', events: [{ type: "bet", seat }]', "", "play(state"],
  ["a bare state is returned", /{ state: ({ ...state, bets }), .*};/, "$1;", "play(state"],
  ["a branch returns nothing", ' refuse("not-now", "Bet first.")', "", "play(state"],
  ["a state lacks a field", "...state, dice,", "dice,", "state: { dice"],
  ["an ending has no reason", ', reason: "shown"', "", "turn("],
  [
    "a listed action is misspelt",
    '({ type: "bet", stake: 1 })',
    '({ type: "bid", stake: 1 })',
    "bets.map(",
  ],
  ["an action of anytime is misspelt", 'anytime: ["resign"]', 'anytime: ["resing"]', '"resing"'],
  ["a part has the wrong name", "seats: 2,", "players: 2,", "players"],
  ["a guard's maker is not called", "wholeNumbers(2)", "wholeNumbers", "roll: {"],
  ["an outcome is not wrapped", /{ action: ({.*}) }/, "$1", "outcomes:"],
  ["a hidden event is null", "? undefined : event", "? null : event", "viewEvent:"],
  ["viewEvent is left out", /viewEvent:[^]*?: event,/, "", '{\n  name: "bets"'],
];
const slipped = slips.map(([, right, wrong], index) => ({
  path: author.replace(".test-d", `-${index}`),
  text: sound.replace(right, wrong),
}));

const options = {
  strict: true,
  exactOptionalPropertyTypes: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  skipLibCheck: true,
  types: [],
};
const host = ts.createCompilerHost(options);
host.readFile = (file) => slipped.find(({ path }) => path === file)?.text ?? ts.sys.readFile(file);
const program = ts.createProgram([user, author, ...slipped.map(({ path }) => path)], options, host);

function faultsIn(path) {
  const file = program.getSourceFile(path);
  return ts.getPreEmitDiagnostics(program, file).map(({ start, messageText }) => ({
    at: file.text.slice(start, start + 40),
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}

test("the declarations fit a strict user's program", () => expect(faultsIn(user)).toEqual([]));

test("the declarations fit a strict author's program", () => expect(faultsIn(author)).toEqual([]));

test.each(slips.map(([name, , , at], index) => [name, at, slipped[index].path]))(
  "one error, at the slip, when %s",
  (_, at, path) => {
    const faults = faultsIn(path);
    expect(faults).toHaveLength(1);
    expect(faults[0].at.slice(0, at.length), faults[0].message).toBe(at);
  },
);
