// One viewer's view. Cards and squares that a legal action mentions are buttons.
import type { ComponentChildren } from "preact";
import { pointsOf, type Choice } from "../draw/choices.js";
import { boardFor, type Drawing, type DrawnView, type Entry, type Tile } from "../draw/drawing.js";
import { columnName } from "../draw/words.js";

/** Gives what a click on a tile does, if anything. */
export type OnTile = (tile: Tile) => (() => void) | undefined;

/** The second click of a double click would land on whatever the first one brought up. */
export const once = (act: () => unknown) => (event: MouseEvent) => event.detail === 2 || act();

export const classes = (...names: (string | false | undefined)[]) =>
  names.filter(Boolean).join(" ");
export const isRed = (text: string) => /[♥♦]$/.test(text);
export const seatClass = (seat: unknown) => typeof seat === "number" && `seat-${seat % 6}`;

function TileView({ tile, onTile }: { tile: Tile; onTile?: OnTile | undefined }) {
  const { text, look, changed, kind = -1 } = tile;
  const title = look === "back" ? `${text} face down` : tile.title;
  const style = classes(
    look,
    changed && "changed",
    isRed(text) && "red",
    kind >= 0 && `kind-${kind % 6}`,
  );
  const act = onTile?.(tile);
  return act ? (
    <button class={style} title={title} aria-label={title} onClick={once(act)}>
      {text}
    </button>
  ) : (
    <span class={style} title={title}>
      {text}
    </span>
  );
}

export function DrawingView({
  drawing,
  onTile,
}: {
  drawing: Drawing;
  onTile?: OnTile | undefined;
}) {
  const tile = (tile: Tile) => <TileView tile={tile} onTile={onTile} />;
  if ("text" in drawing) return <span class="value">{drawing.text}</span>;
  if ("tiles" in drawing) return <div class="tiles">{drawing.tiles.map(tile)}</div>;
  if ("rows" in drawing) {
    const { rows, legend } = drawing;
    return (
      <div class="board" style={{ "--columns": rows[0].length }}>
        <div class="grid">
          <i />
          {rows[0].map((_, x) => (
            <i>{columnName(x)}</i>
          ))}
          {rows.map((row, y) => [<i>{y + 1}</i>, row.map(tile)])}
        </div>
        <small>{legend.join(" · ")}</small>
      </div>
    );
  }
  const list = <Entries entries={drawing.entries} onTile={onTile} />;
  if (drawing.entries.length <= 10) return list;
  return (
    <details>
      <summary>{drawing.entries.length} entries</summary>
      {list}
    </details>
  );
}

function Entries({ entries, onTile }: { entries: readonly Entry[]; onTile?: OnTile | undefined }) {
  return (
    <div class="entries">
      {entries.map(({ label, drawing, changed }) => (
        <div class={classes("entry", "entries" in drawing && "nested", changed && "changed")}>
          {label && <span class="label">{label}</span>}
          <DrawingView drawing={drawing} onTile={onTile} />
        </div>
      ))}
    </div>
  );
}

const namesIn = (entries: readonly Entry[]): string[] =>
  entries.flatMap(({ drawing }) =>
    "tiles" in drawing ? drawing.tiles.flatMap((t) => t.names) : [],
  );

interface PanelProps {
  readonly name: string;
  readonly seat?: number | undefined;
  readonly drawn: DrawnView;
  readonly names: readonly string[];
  readonly choices?: readonly Choice[];
  readonly onPick?: (choices: readonly Choice[]) => void;
  /** What stands beside the name. */
  readonly children?: ComponentChildren;
}

export function Panel({ name, seat, drawn, names, choices = [], onPick, children }: PanelProps) {
  const own = namesIn(drawn.seats[seat ?? -1] ?? []);
  const squares = new Set(boardFor(drawn, seat, pointsOf(choices))?.rows.flat());
  const onOwn: OnTile = (tile) => {
    if (tile.look === "square" && !squares.has(tile)) return undefined;
    const using = choices.filter(({ mentions }) => tile.names.some((n) => mentions.includes(n)));
    return using.length > 0 ? () => onPick?.(using) : undefined;
  };
  // If the seat holds a seven, an action with a seven is about that one, and not one on the table.
  const onShared: OnTile = (tile) => (own.includes(tile.names[0]) ? undefined : onOwn(tile));
  return (
    <section
      class={classes("panel", seatClass(seat), choices.length > 0 && "active")}
      aria-label={name}
    >
      <header>
        <h2>{name}</h2>
        {children}
      </header>
      <Entries entries={drawn.shared} onTile={onShared} />
      {drawn.seats.map(
        (entries, index) =>
          entries.length > 0 && (
            <div class={classes("place", seatClass(index))}>
              <b>{names[index]}</b>
              <Entries entries={entries} onTile={index === seat ? onOwn : undefined} />
            </div>
          ),
      )}
    </section>
  );
}

/** Nothing, unless there is something to say. */
export const Problem = ({ children }: { children: ComponentChildren }) =>
  children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
