import {
  createBattleship,
  finishFleet,
  formatSquare,
  play,
  randomFleet,
  squaresOf,
  startMatch,
  unwrap,
  viewOf,
  type Direction,
  type ShipToDeploy,
  type Square,
} from "battleship-rules";
import { Sea } from "drawings/battleship";
import { Random } from "nullables/browser";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../parts/button.js";
import { Choice } from "../parts/choice.js";
import type { GameProps } from "./game-ui.js";
import { useFleetDraft } from "./use-fleet-draft.js";

/** Ships are tried out on a match of the page's own, so the rules judge each one before any is sent. */
export function FleetPlanner(props: GameProps<"battleship"> & { seat: number }) {
  const { rules } = props.match.view;
  const empty = useMemo(() => startMatch(createBattleship(rules), "manual"), [rules]);
  const deploy = (ships: readonly ShipToDeploy[]) => play(empty, 0, { type: "deploy", ships });

  const { ships, onChange, onReady } = useFleetDraft(props);
  const [direction, setDirection] = useState<Direction>("across");
  const [lifted, lift] = useState<number>();
  const [refusal, setRefusal] = useState("");
  const view = viewOf(ships.length > 0 ? unwrap(deploy(ships)) : empty, 0);
  const next = view.toDeploy.at(0);
  const inHand = lifted === undefined ? undefined : ships[lifted];
  const inTheWay = useMemo(() => finishFleet(rules, view.fleets[0]).moved.at(-1), [ships]);

  function plan(ships: readonly ShipToDeploy[]) {
    const tried = deploy(ships);
    setRefusal(tried.ok ? "" : tried.error.message);
    if (tried.ok) onChange(ships);
    return tried.ok;
  }

  const change = (changes: Partial<ShipToDeploy>) =>
    plan(ships.map((ship) => (ship === inHand ? { ...ship, ...changes } : ship)));

  function pick(at: Square) {
    const square = formatSquare(at);
    const under = ships.findIndex((ship) => squaresOf(ship).map(formatSquare).includes(square));
    if (under >= 0 && under !== lifted) {
      lift(under);
      setRefusal("");
    } else if (inHand) {
      if (change({ at })) lift(undefined);
    } else if (next) {
      plan([...ships, { name: next.name, length: next.length, at, direction }]);
    }
  }

  function turn(direction: Direction) {
    if (!inHand) return setDirection(direction);
    // A ship that is turned near an edge slides in.
    const { at, length } = inHand;
    const inward =
      direction === "across"
        ? { x: Math.min(at.x, rules.width - length) }
        : { y: Math.min(at.y, rules.height - length) };
    change({ direction, at: { ...at, ...inward } });
  }

  function shuffle() {
    lift(undefined);
    plan(unwrap(randomFleet(rules, Random.create())));
  }

  const hint = inHand
    ? `Turn your ${inHand.name}, or tap where it should begin.`
    : next
      ? `Tap where your ${next.name} begins. It is ${next.length} long.`
      : "Tap a ship to move or turn it, or tap Ready.";
  const crowded =
    inTheWay &&
    !inHand &&
    `The rest no longer fit. Move your ${inTheWay.name} at ${formatSquare(inTheWay.at)}.`;
  const warning = crowded || refusal;
  return (
    <div class="game planner">
      <p class={warning ? "hint refused" : "hint"} aria-live="polite">
        {warning || hint}
      </p>
      <Sea label="Your sea" view={view} owner={0} lifted={lifted} onPick={pick} />
      <div class="row">
        <Choice
          legend="Lay the ship"
          options={{ across: "Across", down: "Down" }}
          value={inHand?.direction ?? direction}
          onChange={turn}
        />
        <Button onClick={shuffle}>Random</Button>
        <Button main onClick={onReady}>
          Ready
        </Button>
      </div>
    </div>
  );
}
