import { formatSquare, squaresOf, type BattleshipView, type Square } from "battleship-rules";
import { useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly view: BattleshipView;
  readonly owner: number;
  readonly heat?: readonly (readonly number[])[];
  /** Which of the owner's ships is about to be moved. */
  readonly lifted?: number;
  /** Without it, the sea is only to look at. */
  readonly onPick?: (at: Square) => void;
}

const ARROWS: Readonly<Record<string, readonly number[] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const count = (length: number) => [...Array(length).keys()];

export function Sea({ label, view, owner, heat, lifted, onPick }: Props) {
  const { width, height } = view.rules;
  const [cursor, setCursor] = useState("A1");
  const shots = view.shots.filter(({ seat }) => seat !== owner);
  const results = new Map(shots.map(({ at, result }) => [formatSquare(at), result]));
  const latest = [...results.keys()].at(-1);
  const ships = view.fleets[owner];
  const shipOn = new Map(
    ships.flatMap((ship) => squaresOf(ship).map((at) => [formatSquare(at), ship])),
  );
  const open = (heat ?? []).flatMap((row, y) =>
    row.filter((_, x) => !results.has(formatSquare({ x, y }))),
  );
  const hottest = Math.max(0.01, ...open);

  function steer(event: KeyboardEvent, { x, y }: Square) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const name = formatSquare({ x: x + arrow[0], y: y + arrow[1] });
    const sea = (event.currentTarget as Element).closest(".water");
    sea?.querySelector<HTMLElement>(`[data-square="${name}"]`)?.focus();
  }

  function square(at: Square) {
    const name = formatSquare(at);
    const result = results.get(name);
    const chance = result ? undefined : heat?.[at.y][at.x];
    const shown = chance === undefined ? undefined : Math.round(100 * chance);
    const facts = [name, shipOn.get(name)?.name, result, shown === undefined ? "" : `${shown}%`];
    const look = {
      class: `spot ${result ?? ""} ${name === latest ? "latest" : ""}`,
      style: { "--heat": (chance ?? 0) / hottest },
    };
    if (!onPick) return <span key={name} {...look} />;
    return (
      <button
        key={name}
        {...look}
        data-square={name}
        aria-label={facts.filter(Boolean).join(", ")}
        tabIndex={name === cursor ? 0 : -1}
        onFocus={() => setCursor(name)}
        onKeyDown={(event) => steer(event, at)}
        onClick={() => onPick(at)}
      >
        {shown || ""}
      </button>
    );
  }

  const fleet = ships.map(
    ({ name, at, direction, hits }) =>
      `${name} at ${formatSquare(at)} ${direction}, ${hits.length} hit.`,
  );
  return (
    <div class="sea" style={{ "--width": width, "--height": height }}>
      <div class="letters" aria-hidden="true">
        {count(width).map((x) => (
          <span key={x}>{formatSquare({ x, y: 0 })[0]}</span>
        ))}
      </div>
      <div class="numbers" aria-hidden="true">
        {count(height).map((y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
      <div
        class="water"
        role={onPick ? "group" : "img"}
        aria-label={onPick ? label : `${label}. ${fleet.join(" ")}`}
      >
        {ships.map(({ at, length, direction, sunk }, index) => (
          <span
            key={formatSquare(at)}
            class={`ship ${sunk ? "wreck" : ""} ${index === lifted ? "lifted" : ""}`}
            style={{ "--x": at.x, "--y": at.y, [`--${direction}`]: length }}
          />
        ))}
        {count(height).flatMap((y) => count(width).map((x) => square({ x, y })))}
      </div>
    </div>
  );
}
