import {
  createBattleship,
  play,
  randomFleet,
  startMatch,
  unwrap,
  viewOf,
  type BattleshipRules,
  type Direction,
  type ShipToDeploy,
} from "battleship-rules";
import { Sea, ShipList } from "drawings/battleship";
import { Random } from "nullables/browser";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../parts/button.js";
import { Choice } from "../parts/choice.js";

interface Props {
  readonly rules: BattleshipRules;
  readonly onReady: ((ships: readonly ShipToDeploy[]) => void) | undefined;
}

/** Ships are tried out on a match of the page's own, so the rules judge each one before any is sent. */
export function FleetPlanner({ rules, onReady }: Props) {
  const empty = useMemo(() => startMatch(createBattleship(rules), "manual"), [rules]);
  const deploy = (ships: readonly ShipToDeploy[]) => play(empty, 0, { type: "deploy", ships });

  const [ships, setShips] = useState<readonly ShipToDeploy[]>([]);
  const [direction, setDirection] = useState<Direction>("across");
  const [refusal, setRefusal] = useState("");
  const view = viewOf(ships.length > 0 ? unwrap(deploy(ships)) : empty, 0);
  const next = view.toDeploy.at(0);

  function plan(ships: readonly ShipToDeploy[]) {
    const tried = ships.length > 0 ? deploy(ships) : undefined;
    setRefusal(tried?.ok === false ? tried.error.message : "");
    if (tried?.ok !== false) setShips(ships);
  }

  return (
    <div class="planner">
      <div>
        <p class={refusal ? "hint refused" : "hint"} aria-live="polite">
          {refusal ||
            (next
              ? `Pick the first square of your ${next.name}, ${next.length} long.`
              : "Your fleet is complete.")}
        </p>
        <Sea
          label="Your sea"
          view={view}
          owner={0}
          onPick={(at) =>
            next && plan([...ships, { name: next.name, length: next.length, at, direction }])
          }
        />
      </div>
      <div class="stack">
        <div class="row">
          <Button onClick={() => plan(unwrap(randomFleet(rules, Random.create())))}>Random</Button>
          <Button onClick={ships.length > 0 ? () => plan(ships.slice(0, -1)) : undefined}>
            Undo
          </Button>
          <Button main onClick={!next && onReady ? () => onReady(ships) : undefined}>
            Ready
          </Button>
        </div>
        <Choice
          legend="Lay ships"
          options={{ across: "Across →", down: "Down ↓" }}
          value={direction}
          onChange={setDirection}
        />
        <ShipList label="Still to place" ships={view.toDeploy} />
      </div>
    </div>
  );
}
