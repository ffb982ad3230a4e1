import { Dice, GooseBoard, useWalk } from "drawings/goose";
import type { GooseAction, GooseEvent, GooseView } from "goose-rules";
import { Button } from "../parts/button.js";
import type { GameProps } from "./props.js";

type Props = GameProps<GooseView, GooseEvent, GooseAction>;

export function Goose({ view, events, names, seat, onMove }: Props) {
  const { board } = view.setup;
  const { positions } = useWalk(view.positions, events);
  return (
    <div class="goose">
      <GooseBoard board={board} names={names} positions={positions} />
      <div class="row">
        {seat !== null && view.turn.kind !== "over" && (
          <Button main onClick={onMove && (() => onMove({ type: "roll" }))}>
            Roll
          </Button>
        )}
        <Dice board={board} events={events} />
      </div>
    </div>
  );
}
