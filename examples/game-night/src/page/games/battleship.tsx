import "./battleship.css";
import type { BattleshipView } from "battleship-rules";
import { words } from "battleship-rules/rulebook";
import { Sea, ShipList } from "drawings/battleship";
import { FleetPlanner } from "./fleet-planner.js";
import { counted, type GameProps, type GameUi } from "./game-ui.js";

export const ui: GameUi<"battleship"> = {
  Screen(props) {
    const { match, seat } = props;
    const placing = match.view.phase === "deploy" && seat !== null && !match.view.ready[seat];
    return placing ? <FleetPlanner {...props} seat={seat} /> : <Battle {...props} />;
  },

  narrate: ({ events, setup }, names) =>
    words.narrate(events, {
      setup,
      names,
      phrases: {
        deployed: () => "",
        cleared: () => "",
        ready: (player) => `${player}'s fleet is in place.`,
        sunk: (player, square, owner, { name }) =>
          `${player} fired at ${square}, and sank ${owner}'s ${name}!`,
        sunkAnonymously: (player, square) => `${player} fired at ${square}, and sank a ship!`,
      },
    }),

  standing({ view }, seat) {
    if (view.phase === "deploy") return view.ready[seat] ? "ready" : "placing ships";
    return counted(shipsLeft(view, seat), "ship");
  },
};

/** Counted from the sinkings, since a secret one takes no ship off the list of those afloat. */
const shipsLeft = ({ rules, shots }: BattleshipView, owner: number) =>
  rules.fleet.reduce((sum, { count }) => sum + count, 0) -
  shots.filter(({ seat, result }) => seat !== owner && result === "sunk").length;

function Battle({ match: { view, turn }, names, seat, onMove }: GameProps<"battleship">) {
  const labelOf = (owner: number) => (owner === seat ? "Your sea" : `${names[owner]}'s sea`);

  if (seat === null || turn.kind === "over") {
    return (
      <div class="game both-seas">
        {[0, 1].map((owner) => (
          <section key={owner}>
            <Sea label={labelOf(owner)} view={view} owner={owner} />
            <h3 class="name">{labelOf(owner)}</h3>
          </section>
        ))}
      </div>
    );
  }

  const foe = 1 - seat;
  const firing = view.phase === "fire" && turn.kind === "players" && turn.seats.includes(seat);
  const salvo = view.rules.shots === "salvo" && view.shotsLeft > 0;
  return (
    <div class={firing ? "game battle in-range" : "game battle"}>
      <Sea
        label={labelOf(foe)}
        view={view}
        owner={foe}
        onPick={(at) => onMove?.({ type: "fire", at })}
      />
      <div class="beside">
        <section class="own">
          <Sea label="Your sea" view={view} owner={seat} />
          <h3>Your sea</h3>
        </section>
        <section>
          <h3>
            {view.rules.sinking === "anonymous" ? `${shipsLeft(view, foe)} of these` : "To sink"}{" "}
            {salvo && (
              <b class="shots">
                {counted(view.shotsLeft, "shot")} {firing ? "left" : "coming"}
              </b>
            )}
          </h3>
          <ShipList label={`Afloat in ${labelOf(foe)}`} ships={view.afloat[foe]} />
        </section>
      </div>
    </div>
  );
}
