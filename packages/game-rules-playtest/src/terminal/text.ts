// A view and the legal actions as lines of plain text.
import { valuesAt, type Choice } from "../draw/choices.js";
import type { Drawing, DrawnView, Entry } from "../draw/drawing.js";
import { columnName } from "../draw/words.js";

const WIDTH = 78;

function linesOf(drawing: Drawing): string[] {
  if ("text" in drawing) return [drawing.text];
  if ("entries" in drawing) return entryLines(drawing.entries);
  if ("tiles" in drawing) {
    const words = drawing.tiles.map(({ look, text }) => (look === "back" ? `[${text}]` : text));
    return [words.join(words.some((word) => word.includes(" ")) ? ", " : " ")];
  }
  const row = (head: string, cells: string[]) =>
    [head, ...cells].map((c) => c.padStart(2)).join(" ");
  const columns = drawing.rows[0].map((_, x) => columnName(x));
  return [
    row("", columns),
    ...drawing.rows.map((cells, y) =>
      row(
        `${y + 1}`,
        cells.map(({ text }) => text || "·"),
      ),
    ),
    ...(drawing.legend.length > 0 ? [drawing.legend.join(", ")] : []),
  ];
}

/** Short entries share a line, and those that hold nothing are left out. */
function entryLines(entries: readonly Entry[]): string[] {
  const lines: string[] = [];
  let isOpen = false;
  for (const { label, drawing } of entries) {
    const inner = linesOf(drawing);
    const joined = `${label && `${label}: `}${inner[0]}`;
    if (inner.length === 0 || inner.join() === "–") continue;
    if (inner.length > 1) {
      lines.push(...(label ? [`${label}:`, ...inner.map((line) => `  ${line}`)] : inner));
    } else if (isOpen && `${lines.at(-1)}${joined}`.length < WIDTH - 10) {
      lines[lines.length - 1] += `   ${joined}`;
    } else {
      lines.push(joined);
    }
    isOpen = inner.length === 1;
  }
  return lines;
}

/** The viewer's own seat comes last, next to the prompt. */
export function viewLines({ shared, seats }: DrawnView, names: readonly string[], own: number) {
  const width = Math.max(...names.map(({ length }) => length)) + 2;
  const order = [...names.keys()].filter((seat) => seat !== own).concat(own);
  const linesFor = (seat: number) =>
    entryLines(seats[seat]).map((line, at) => (at > 0 ? "" : names[seat]).padEnd(width) + line);
  return [...entryLines(shared), ...order.flatMap(linesFor)];
}

/** A line for each type. Where its actions are too many to list, it has each field's values. */
export function choiceLines(choices: readonly Choice[]): string[] {
  return [...new Set(choices.map(({ type }) => type))].map((type) => {
    const group = choices.filter((choice) => choice.type === type);
    const details = group.map(({ detail }) => detail).join(" | ");
    if (details.length <= WIDTH) return `${type} ${details}`.trim();
    const fields = group[0].fields.map(({ label, words: first }, index) => {
      const words = valuesAt(group, index).map(({ words }) => words);
      const listed = words.length > 13 ? [words[0], words[1], "…", words.at(-1)] : words;
      return label.slice(0, -first.length) + listed.join("|");
    });
    return `${type} ${fields.join("  ")}`;
  });
}
