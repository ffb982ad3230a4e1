// Values that are best drawn as a board: rows of squares, or things that lie at points.
import { isRecord } from "game-rules-core/kit";
import { fieldOf, isCard, isIndex, isList, isScalar, splitPoint, type Point } from "./words.js";

/** What lies on each square, by row; "" for nothing. */
export type Squares = string[][];

/** It ends what a square holds where the thing there lists that square again, as a ship does its hits. */
export const MARKED = " ×";

export const isBoardKey = (key: string) => /board|grid|cells|squares/i.test(key);

/** Empty squares for the set-up's `width` and `height`, or as many as the points need. */
export function emptySquares(points: readonly Point[], setup: unknown): Squares {
  const extent = (key: string, used: number[]) => {
    const given = fieldOf(setup, key);
    return { length: Math.max(isIndex(given, 27) ? given : 0, ...used.map((at) => at + 1)) };
  };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return Array.from(extent("height", ys), () => Array.from(extent("width", xs), () => ""));
}

/** The squares that a thing covers: its own or its `at`, and those along its `length`. */
export function coveredBy(thing: unknown): Point[] {
  const [start] = splitPoint(thing) ?? splitPoint(fieldOf(thing, "at")) ?? [];
  if (!start) return [];
  const length = fieldOf(thing, "length");
  const isDown = ["down", "vertical"].includes(fieldOf(thing, "direction") as string);
  return Array.from({ length: isIndex(length, 27) && length > 0 ? length : 1 }, (_, step) =>
    isDown ? { x: start.x, y: start.y + step } : { x: start.x + step, y: start.y },
  );
}

export const isPlotted = (value: unknown): value is readonly Record<string, unknown>[] =>
  isList(value) && value.length > 0 && value.every((thing) => coveredBy(thing).length > 0);

function plot(things: readonly Record<string, unknown>[], setup: unknown): Squares {
  const squares = emptySquares(things.flatMap(coveredBy), setup);
  for (const thing of things) {
    const name = Object.values(thing).find((value) => typeof value === "string") ?? "•";
    for (const { x, y } of coveredBy(thing)) squares[y][x] = name;
    for (const { x, y } of Object.values(thing).filter(isList).flat().flatMap(coveredBy)) {
      if (squares[y]?.[x] === name) squares[y][x] += MARKED;
    }
  }
  return squares;
}

export function squaresOf(key: string, value: unknown, setup: unknown): Squares | undefined {
  if (!isList(value)) return undefined;
  if (isPlotted(value)) return plot(value, setup);
  const given = fieldOf(setup, "width");
  const width = isIndex(given, 27) ? given : Math.sqrt(value.length);
  const isFlat = isBoardKey(key) && isIndex(width, 27) && width > 1 && !value.some(isList);
  const rows = isFlat
    ? Array.from({ length: value.length / width }, (_, y) =>
        value.slice(y * width, (y + 1) * width),
      )
    : value;
  const [first] = rows;
  if (rows.length < 2 || !isList(first) || first.length < 2 || first.length > 26) return undefined;
  const fits = (cell: unknown) => isBoardKey(key) || (isScalar(cell) && !isCard(cell));
  const isRow = (row: unknown): row is unknown[] =>
    isList(row) && row.length === first.length && row.every(fits);
  return rows.flat().length === value.flat().length && rows.every(isRow)
    ? rows.map((row) => row.map(textOf))
    : undefined;
}

function textOf(cell: unknown): string {
  if (isList(cell) || isRecord(cell)) return Object.values(cell).map(textOf).join(" ");
  return cell === true ? "•" : cell === null || cell === false ? "" : `${cell as string}`.trim();
}
