import type { BattleshipAction, BattleshipEvent, BattleshipView } from "battleship-rules";
import { Sea, ShipList } from "drawings/battleship";
import { FleetPlanner } from "./fleet-planner.js";
import type { GameProps } from "./props.js";

type Props = GameProps<BattleshipView, BattleshipEvent, BattleshipAction>;

export function Battleship({ view, names, seat, onMove }: Props) {
  if (view.phase === "deploy" && seat !== null && !view.ready[seat]) {
    return (
      <FleetPlanner
        rules={view.rules}
        onReady={onMove && ((ships) => onMove({ type: "deploy", ships }))}
      />
    );
  }

  // The sea to fire at comes first.
  const owners = seat === 0 ? [1, 0] : [0, 1];
  return (
    <div class="seas">
      {owners.map((owner) => {
        const label = owner === seat ? "Your sea" : `${names[owner]}'s sea`;
        const target = seat !== null && owner !== seat;
        return (
          <section
            key={owner}
            class={owner === seat ? "own" : target && onMove ? "in-range" : undefined}
          >
            <h3>{label}</h3>
            <Sea
              label={label}
              view={view}
              owner={owner}
              onPick={target ? (at) => onMove?.({ type: "fire", at }) : undefined}
            />
            <ShipList label={`Afloat in ${label}`} ships={view.afloat[owner]} />
          </section>
        );
      })}
    </div>
  );
}
