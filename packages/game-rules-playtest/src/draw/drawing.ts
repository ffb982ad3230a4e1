// Turns any view into cards, grids and labelled text, which the page and the terminal then show.
import { isRecord } from "game-rules-core/kit";
import { isBoardKey, isPlotted, MARKED, squaresOf, type Squares } from "./grid.js";
import {
  fieldOf,
  isCard,
  isIndex,
  isList,
  isScalar,
  lookUp,
  namedLists,
  spaced,
  squareName,
  wordsFor,
  type Context,
  type Point,
} from "./words.js";

/** A card, a die or a square. */
export interface Tile {
  readonly text: string;
  readonly look: "card" | "back" | "chip" | "square";
  readonly changed: boolean;
  /** What an action that uses it would mention. */
  readonly names: readonly string[];
  /** For a square: what lies there, in full, and that thing's place in the legend. */
  readonly title?: string;
  readonly kind?: number;
}

export interface Board {
  readonly rows: readonly (readonly Tile[])[];
  readonly legend: readonly string[];
}

export type Drawing =
  | { readonly text: string }
  | { readonly tiles: readonly Tile[] }
  | Board
  | { readonly entries: readonly Entry[] };

export interface Entry {
  readonly label: string;
  readonly drawing: Drawing;
  readonly changed: boolean;
}

/** A view's own fields, and then those of each seat. */
export interface DrawnView {
  readonly shared: readonly Entry[];
  readonly seats: readonly (readonly Entry[])[];
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A view without the kit's bookkeeping, and without the turn and the set-up, which are shown apart. */
export function essentials(view: unknown, { setup }: Context): Record<string, unknown> {
  if (!isRecord(view)) return { view };
  const isKits = "shuffling" in view || fieldOf(view.known, "seats") !== undefined;
  const kits = isKits ? ["known", "shuffling"] : [];
  const isApart = (key: string, value: unknown) =>
    isRecord(value) && (same(value, setup) || (key === "turn" && "kind" in value));
  return Object.fromEntries(
    Object.entries(view).filter(
      ([key, value]) => !["viewer", ...kits].includes(key) && !isApart(key, value),
    ),
  );
}

/** The kit's phase comes first, by its name, and then its fields like any others. */
function withPhaseFirst({ phase, ...rest }: Record<string, unknown>): Record<string, unknown> {
  const { name, ...fields } = isRecord(phase) ? phase : {};
  const isFlat = typeof name === "string" && Object.keys(fields).every((key) => !(key in rest));
  return { ...(isFlat ? { phase: name, ...fields } : phase !== undefined && { phase }), ...rest };
}

export function drawView(view: unknown, before: unknown, context: Context): DrawnView {
  const [now, old] = [view, before].map((each) => withPhaseFirst(essentials(each, context)));
  const shared: Entry[] = [];
  const seats = context.names.map((): Entry[] => []);
  for (const [key, value] of Object.entries(now)) {
    const [parts, oldParts] = [value, old[key]].map((each) => partsBySeat(key, each, context));
    parts?.forEach((part, seat) => seats[seat].push(entryOf(key, part, oldParts?.[seat], context)));
    if (!parts) shared.push(entryOf(key, value, old[key], context));
  }
  return { shared, seats };
}

/**
 * The board that some squares of a seat's actions lie on. Of its own boards, such as its fleet and its
 * shots, that is the one where they are all empty.
 */
export function boardFor(
  { shared, seats }: DrawnView,
  seat: number | undefined,
  points: readonly Point[],
): Board | undefined {
  const boards = (entries: readonly Entry[] = []) =>
    entries.flatMap(({ drawing }) => ("rows" in drawing ? [drawing] : []));
  const isFree = ({ rows }: Board) => points.every(({ x, y }) => rows[y]?.[x]?.text === "");
  return [...boards(shared), ...boards(seats[seat ?? -1])].find(isFree) ?? boards(shared)[0];
}

function partsBySeat(key: string, value: unknown, { names, bySeat }: Context) {
  if (isPlotted(value) && value.every(({ seat }) => isIndex(seat, names.length))) {
    return names.map((_, seat) => value.filter((thing) => thing.seat === seat));
  }
  const fits = isList(value) && value.length === names.length && !isBoardKey(key);
  return fits && bySeat.includes(key) ? value : undefined;
}

function entryOf(key: string, value: unknown, old: unknown, context: Context): Entry {
  return {
    label: spaced(key),
    drawing: draw(key, value, old, context),
    changed: !same(value, old),
  };
}

export function draw(key: string, value: unknown, old: unknown, context: Context): Drawing {
  const squares = squaresOf(key, value, context.setup);
  if (squares) return drawGrid(squares, squaresOf(key, old, context.setup));
  const named = lookUp(key, value, context);
  if (named && Object.values(named).some(isList)) return drawNamed(named, context);
  const tiles = tilesOf(key, value, context);
  if (tiles?.length) return { tiles: markNew(tiles, tilesOf(key, old, context) ?? []) };

  const text = tiles ? "–" : wordsFor(key, value, context);
  const parts = tiles || isScalar(value) ? [] : Object.entries(value as object);
  if (parts.length === 0 || (text.length < 48 && parts.every(([, part]) => isScalar(part)))) {
    return { text };
  }
  return {
    entries: parts.map(([inner, part]) => ({
      ...entryOf(isList(value) ? "" : inner, part, fieldOf(old, inner), context),
      ...(isList(value) && { label: "" }),
    })),
  };
}

/** A list of figures is labelled by a list of the same length in the set-up, such as its categories. */
function drawNamed(thing: Record<string, unknown>, context: Context): Drawing {
  const fields = Object.entries(thing).flatMap(([key, value]): [string, unknown][] => {
    if (!isList(value)) return [[key === "name" ? "" : key, value]];
    const labels = namedLists(context.setup).find(([, list]) => list.length === value.length)?.[1];
    return labels?.map(({ name }, index) => [name as string, value[index]]) ?? [[key, value]];
  });
  return { entries: fields.map(([key, value]) => entryOf(key, value, value, context)) };
}

/** A pile of the card kit, or a list of cards or other short values. */
function tilesOf(key: string, value: unknown, context: Context): Tile[] | undefined {
  const face = (look: Tile["look"]) => (item: unknown) => {
    const text = wordsFor(look === "card" ? "card" : key, item, context);
    // A number in any old list is seldom what an action with that number is about.
    const names = look === "card" || key === "hand" || typeof item === "string" ? [text] : [];
    return { text, look, names, changed: false };
  };
  const withBacks = (size: number, cards: readonly unknown[]): Tile[] => {
    const back = {
      text: `${size - cards.length}`,
      look: "back",
      names: [],
      changed: false,
    } as const;
    return [...(size > cards.length ? [back] : []), ...cards.map(face("card"))];
  };
  if (isCard(value)) return withBacks(1, [value]);
  if (isRecord(value) && typeof value.size === "number" && isList(value.cards)) {
    return withBacks(value.size, (value.top ?? null) === null ? value.cards : [value.top]);
  }
  if (isRecord(value) && typeof value.size === "number" && isList(value.values)) {
    const hidden = withBacks(value.size - value.values.length, []);
    return [...hidden, ...value.values.map(face("chip"))];
  }
  if (!isList(value)) return undefined;
  const seen = value.filter((item) => item !== null);
  const isPile =
    context.piles.includes(key) || (/^(pile|card)s?$/.test(key) && seen.every(isScalar));
  if (isPile || (seen.length > 0 && seen.every(isCard))) return withBacks(value.length, seen);
  return value.every(isScalar) ? value.map(face("chip")) : undefined;
}

function markNew(tiles: readonly Tile[], old: readonly Tile[]): Tile[] {
  const left = old.map(({ look, text }) => look + text);
  return tiles.map((tile) => {
    const index = left.indexOf(tile.look + tile.text);
    if (index >= 0) left.splice(index, 1);
    return { ...tile, changed: index < 0 };
  });
}

export function drawGrid(squares: Squares, old?: Squares): Board {
  const bare = (text: string) => text.replace(MARKED, "");
  const short = (text: string) => ([...text].length > 2 ? [...text][0] : text);
  const kinds = [...new Set(squares.flat().map(bare))].filter(Boolean).sort();
  const rows = squares.map((row, y) =>
    row.map((text, x): Tile => ({
      text: text.endsWith(MARKED) ? "×" : short(text),
      look: "square",
      changed: text !== (old?.[y]?.[x] ?? ""),
      names: [squareName({ x, y }), `square ${y * row.length + x}`],
      title: `${squareName({ x, y })} ${text}`.trim(),
      kind: kinds.indexOf(bare(text)),
    })),
  );
  const abridged = kinds.filter((kind) => short(kind) !== kind);
  return { rows, legend: abridged.map((kind) => `${short(kind)} ${kind}`) };
}
