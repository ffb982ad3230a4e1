// Legal actions as things to choose from: by a button, a card, a square or typed words.
import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import { parseCard } from "game-rules-core/cards";
import { isRecord } from "game-rules-core/kit";
import {
  fieldWords,
  isCard,
  isList,
  isScalar,
  spaced,
  splitPoint,
  squareName,
  wordsFor,
  type Context,
  type Point,
} from "./words.js";

export interface Field {
  readonly key: string;
  readonly words: string;
  readonly label: string;
  readonly point?: Point;
}

export interface Choice {
  readonly action: unknown;
  readonly type: string;
  readonly fields: readonly Field[];
  /** All that it does, without the type. */
  readonly detail: string;
  readonly label: string;
  /** The cards and squares whose click leads to it, in words. */
  readonly mentions: readonly string[];
}

function fieldsOf(key: string, value: unknown, context: Context): Field[] {
  if (isScalar(value) || (isList(value) && value.every(isScalar))) {
    return [{ key, words: wordsFor(key, value, context), label: fieldWords(key, value, context) }];
  }
  const [point, rest = value as object] = splitPoint(value) ?? [];
  const others = Object.entries(rest).flatMap(([inner, field]) =>
    fieldsOf(isList(value) ? key : inner, field, context),
  );
  if (!point) return others;
  return [{ key: "square", words: squareName(point), label: squareName(point), point }, ...others];
}

export function choiceOf(action: unknown, context: Context): Choice {
  const { type: given, ...rest } = isRecord(action) ? action : { type: "", "": action };
  const type = typeof given === "string" && given ? spaced(given) : "play";
  const fields = fieldsOf("", rest, context);
  const detail = fields.map((field) => (fields.length > 1 ? field.label : field.words)).join(" ");
  const parts = Object.entries(rest).flatMap(([key, value]) =>
    [value].flat().map((part) => wordsFor(key, part, context)),
  );
  // A board that is one flat list has its squares named by their index.
  const squares = fields.filter(({ key }) => /^(square|cell|index|at)$/.test(key));
  const mentions = [
    ...parts,
    ...fields.map(({ words }) => words),
    ...squares.map(({ words }) => `square ${words}`),
  ];
  return { action, type, fields, detail, label: `${type} ${detail}`.trim(), mentions };
}

/** The values that some choices have for one field, each once, with numbers in order. */
export function valuesAt(choices: readonly Choice[], index: number): Field[] {
  const fields = choices.flatMap(({ fields }) => fields.slice(index, index + 1));
  const values = [...new Map(fields.map((field) => [field.words, field])).values()];
  const areNumbers = values.every(({ words }) => Number.isFinite(Number(words)));
  return areNumbers ? values.sort((a, b) => Number(a.words) - Number(b.words)) : values;
}

export const pointsOf = (choices: readonly Choice[]) =>
  choices.flatMap(({ fields }) => fields.flatMap(({ point }) => point ?? []));

/** A card counts as the same word however it is typed: `qs`, `Q♠` or `SQ`. */
function tokensOf(text: string): string[] {
  return (text.toLowerCase().match(/[^\s,]+/g) ?? []).map((word) => {
    const card = parseCard(word);
    const suit = ["clubs", "diamonds", "hearts", "spades"]["♣♦♥♠".indexOf(word[0])];
    return card.ok ? card.value : (suit ?? word);
  });
}

/** The choices that have the typed words in that order: whole if any do, or else by their first letters. */
export function matching(choices: readonly Choice[], text: string): readonly Choice[] {
  const typed = tokensOf(text);
  const having = (fits: (token: string, word: string) => boolean) =>
    choices.filter(({ label }) => {
      let found = 0;
      for (const token of tokensOf(label)) {
        if (found < typed.length && fits(token, typed[found])) found++;
      }
      return found === typed.length;
    });
  const whole = having((token, word) => token === word);
  if (whole.length > 0) return whole;
  // A 1 is not the start of 10, nor A1 of A10.
  return having((token, word) => (/\d$/.test(word) ? token === word : token.startsWith(word)));
}

/** The action that some text stands for: JSON as it is, or words of one of the choices. */
export function readAction(text: string, choices: readonly Choice[]): Result<unknown, Refusal> {
  if (/^\s*[{["]/.test(text)) {
    try {
      return ok(JSON.parse(text));
    } catch (error) {
      return refuse("not-json", `That is not JSON: ${(error as Error).message}`);
    }
  }
  const typed = tokensOf(text);
  const found = matching(choices, text);
  const isTyped = (words: string) => tokensOf(words).join() === typed.join();
  const exact = found.filter(({ label, detail }) => isTyped(label) || isTyped(detail));
  const best = exact.length > 0 ? exact : found;
  if (best.length === 1) return ok(best[0].action);
  if (best.length > 1) {
    const some = best.slice(0, 4).map(({ label }) => label);
    return refuse("ambiguous", `That could be ${some.join(", or ")}${best[4] ? ", or more" : ""}.`);
  }

  // It is not legal, but the rules can say why better than we can.
  const [word, ...more] = typed;
  if (more.length === 0 && isCard(word)) {
    for (const { action } of choices) {
      const key = Object.entries(action ?? {}).find(([, value]) => isCard(value))?.[0];
      if (key) return ok({ ...(action as object), [key]: word });
    }
  }
  if (more.length === 0 && word === "resign") return ok({ type: word });
  return refuse("no-match", `No legal action fits "${text.trim()}".`);
}
