import "./goose.css";
import { Dice, GooseBoard, useWalk } from "drawings/goose";
import { words } from "goose-rules/rulebook";
import { Button } from "../parts/button.js";
import type { GameUi } from "./game-ui.js";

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

  standing: ({ view }, seat) => (view.positions[seat] < 0 ? "out" : `on ${view.positions[seat]}`),

  useShown(match) {
    const { view, events, turn } = match;
    const { positions, walking } = useWalk(view.positions, events);
    const shown = { ...match, view: { ...view, positions } };
    if (!walking || turn.kind !== "over") return shown;
    const thrown = events.findLastIndex(({ type }) => type === "rolled");
    return { ...shown, events: events.slice(0, thrown + 1), turn: { kind: "chance" } };
  },
};
