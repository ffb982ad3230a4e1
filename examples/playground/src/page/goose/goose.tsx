import { Dice, GooseBoard, useWalk } from "drawings/goose";
import { Story } from "drawings/table";
import { viewOf } from "goose-rules";
import { useMemo, useState } from "preact/hooks";
import { nextSeed, type Settings } from "../address.js";
import { mayAbandon } from "../may-abandon.js";
import { Seed } from "../parts/seed.js";
import { Select } from "../parts/select.js";
import { Toggle } from "../parts/toggle.js";
import { usePause } from "../use-pause.js";
import { BOARDS, FINISHES, PLAYERS } from "../variants.js";
import { follow, roll, start } from "./driver.js";
import { Odds } from "./odds.js";
import { Places } from "./places.js";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const AUTOPLAY_MS = 600;

function lineUp({ seed, board, players, finish }: Omit<Settings, "rules" | "bot">) {
  const match = start(NAMES.slice(0, Number(players)), { board, finish }, seed);
  const views = [viewOf(match, "spectator")];
  return { settings: { seed, board, players, finish }, match, views, before: match };
}

export function Goose({ first, inSight }: { first: Settings; inSight: boolean }) {
  const [{ settings, match, views, before }, setRace] = useState(() => lineUp(first));
  const [autoplay, setAutoplay] = useState(false);
  const { events, story } = useMemo(() => follow(match), [match]);
  const { positions, walking } = useWalk(views[views.length - 1].positions, events);
  // The odds, the places, the story and the winner wait for the token, so as not to give away where it is going.
  const arrived = walking ? views.slice(0, -1) : views;
  const told = useMemo(() => follow(before).story, [before]);
  const over = match.turn.kind === "over";
  const { turn } = over && walking ? before : match;
  const { board, players } = match.game.setup;
  const announced = turn.kind === "over";
  const seat = turn.kind === "players" ? turn.seats[0] : announced ? turn.winners.at(0) : undefined;

  const rollDice = () =>
    setRace((race) => {
      if (race.match.turn.kind !== "players") return race;
      const match = roll(race.match, race.match.turn.seats[0]);
      const views = [...race.views, viewOf(match, "spectator")];
      return { ...race, match, views, before: race.match };
    });
  usePause(AUTOPLAY_MS, match, autoplay && inSight && !walking && !over ? rollDice : undefined);

  function restart(changes: Partial<Settings> = {}) {
    if (!mayAbandon(views.length > 1 && !over)) return;
    setRace(lineUp({ ...settings, seed: nextSeed(settings.seed), ...changes }));
  }

  return (
    <div class="play">
      <GooseBoard board={board} names={players} positions={positions} />
      <div class="side">
        <div class="card">
          <div class="row">
            {/* It never becomes "New game", or one click too many would wipe the result. */}
            <button
              class={`main ${seat === undefined ? "nobody" : `seat-${seat}`}`}
              aria-disabled={over}
              onClick={rollDice}
            >
              {seat === undefined
                ? "A draw"
                : announced
                  ? `${players[seat]} wins!`
                  : `Roll for ${players[seat]}`}
            </button>
            <Dice board={board} events={events} />
          </div>
          <Story lines={[`${players[0]} starts.`, ...(walking ? told : story)]} />
          {settings.finish === "all" && <Places view={arrived[arrived.length - 1]} />}
          <div class="row settings">
            <button class={announced ? "main" : undefined} onClick={() => restart()}>
              New game
            </button>
            <Toggle label="Autoplay" on={autoplay} onChange={setAutoplay} />
          </div>
        </div>
        <Odds views={arrived} />
        <div class="row settings">
          <Select
            label="Board"
            value={settings.board}
            options={BOARDS}
            onChange={(board) => restart({ board })}
          />
          <Select
            label="Players"
            value={settings.players}
            options={PLAYERS}
            onChange={(players) => restart({ players })}
          />
          <Select
            label="Play for"
            value={settings.finish}
            options={FINISHES}
            onChange={(finish) => restart({ finish })}
          />
        </div>
        <Seed game="goose" {...settings} />
      </div>
      <p class="note">{BOARDS[settings.board].about}</p>
    </div>
  );
}
