import type { ShipToDeploy } from "battleship-rules";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../memory.js";
import type { GameProps } from "./game-ui.js";

/** Time for a fleet to reach the server before a bot would finish it. */
const LAST_CALL_MS = 4000;

type Fleet = readonly ShipToDeploy[];

const placeOf = ({ name, at, direction }: ShipToDeploy) => [name, at.x, at.y, direction].join();

/**
 * A fleet that can still be changed, and is never lost. The server is given each ship as it is placed,
 * except the one that would complete the fleet, which goes at `onReady` or as time runs out.
 */
export function useFleetDraft({
  match: { view, revision },
  id,
  seat,
  deadline,
  onMove,
}: GameProps<"battleship"> & { seat: number }) {
  const held = view.fleets[seat];
  const size = view.rules.fleet.reduce((sum, { count }) => sum + count, 0);
  const [ships, setShips] = useState<Fleet>(() => recall<Fleet>("fleet", id) ?? held);
  // Only a tab in which something was done sends anything, or two tabs would undo each other for ever.
  const [owed, setOwed] = useState<"draft" | "fleet">();

  const tried = useRef("");

  // A plain effect waits for the next frame, and would write off a tap that came in between as sent.
  useLayoutEffect(() => {
    if (!owed || !onMove) return;
    const wanted = ships.slice(0, owed === "fleet" ? size : size - 1);
    const agrees = held.every(
      (ship, n) => n < wanted.length && placeOf(ship) === placeOf(wanted[n]),
    );
    if (agrees && held.length === wanted.length) return setOwed(undefined);
    // What was refused is sent again only once the match has moved on.
    const attempt = [revision, ...wanted.map(placeOf)].join();
    if (attempt === tried.current) return;
    tried.current = attempt;
    onMove(agrees ? { type: "deploy", ships: wanted.slice(held.length) } : { type: "clear" });
  });

  const complete = ships.length === size;
  useEffect(() => {
    if (deadline === null || !complete) return undefined;
    const timer = setTimeout(() => setOwed("fleet"), deadline - LAST_CALL_MS - Date.now());
    return () => clearTimeout(timer);
  }, [deadline, ships]);

  return {
    ships,
    onChange: (ships: Fleet) => {
      remember("fleet", ships, id);
      setShips(ships);
      setOwed("draft");
    },
    onReady: complete ? () => setOwed("fleet") : undefined,
  };
}
