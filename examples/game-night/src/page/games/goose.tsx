import "./goose.css";
import { Dice, GooseBoard, useWalk } from "drawings/goose";
import { words } from "goose-rules/rulebook";
import { Button } from "../parts/button.js";
import type { GameUi } from "./game-ui.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

export const ui: GameUi<"goose"> = {
  Screen: ({ match: { view, setup, events, turn }, names, seat, onMove }) => (
    <div class="game goose-game">
      <GooseBoard board={setup.board} names={names} positions={view.positions} />
      {turn.kind !== "over" && (
        <div class="row">
          {seat !== null && (
            <Button main onClick={onMove && (() => onMove({ type: "roll" }))}>
              Roll
            </Button>
          )}
          <Dice board={setup.board} events={events} />
        </div>
      )}
    </div>
  ),

  narrate: ({ events, setup }, names) => words.narrate(events, { setup, names }),

  standing({ view: { positions, places }, setup }, seat) {
    const place = places[seat];
    if (setup.finish === "all" && place !== null) return PLACES[place - 1];
    return positions[seat] < 0 ? "out" : `on ${positions[seat]}`;
  },

  useShown(match) {
    const { view, events, turn } = match;
    const { positions, walking } = useWalk(view.positions, events);
    if (!walking) return match;
    // Who has won, or taken a place, is told once the token has arrived.
    const thrown = events.findLastIndex(({ type }) => type === "rolled") + 1;
    const finishers = events
      .slice(thrown)
      .flatMap((event) => (event.type === "won" || event.type === "placed" ? event.seat : []));
    const places = view.places.map((place, seat) => (finishers.includes(seat) ? null : place));
    return {
      ...match,
      view: { ...view, positions, places },
      events: finishers.length > 0 ? events.slice(0, thrown) : events,
      turn: turn.kind === "over" ? { kind: "chance" } : turn,
    };
  },
};
