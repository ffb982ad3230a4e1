import { play, viewOf, type BattleshipView, type Square } from "battleship-rules";
import { Sea, ShipList } from "drawings/battleship";
import { Story } from "drawings/table";
import { useMemo, useRef, useState } from "preact/hooks";
import { nextSeed, type Settings } from "../address.js";
import { mayAbandon } from "../may-abandon.js";
import { Glossary } from "../parts/glossary.js";
import { Seed } from "../parts/seed.js";
import { Select } from "../parts/select.js";
import { Toggle } from "../parts/toggle.js";
import { useJob } from "../use-job.js";
import { usePause } from "../use-pause.js";
import { BOTS, RULES } from "../variants.js";
import { answer, start, tell } from "./driver.js";

const [YOU, BOT] = [0, 1];
const BOT_PAUSE_MS = 500;

const deploy = ({ seed, rules, bot }: Pick<Settings, "seed" | "rules" | "bot">) => ({
  settings: { seed, rules, bot },
  match: start(rules, seed),
  refusal: "",
});

export function Battleship({ first, inSight }: { first: Settings; inSight: boolean }) {
  const [{ settings, match, refusal }, setBattle] = useState(() => deploy(first));
  const { seed, rules, bot } = settings;
  const [showHeat, setShowHeat] = useState(true);
  const view = viewOf(match, YOU);
  const over = match.turn.kind === "over";

  function letBotFire() {
    const next = answer(match, bot, seed);
    setBattle((now) => (now.match === match ? { ...now, match: next, refusal: "" } : now));
  }
  const botsTurn = match.turn.kind === "players" && match.turn.seats[0] === BOT;
  usePause(BOT_PAUSE_MS, match, botsTurn && inSight ? letBotFire : undefined);

  const yours = view.shots.filter(({ seat }) => seat === YOU);
  const fired = yours.length;
  const sunk = yours.filter(({ result }) => result === "sunk").length;
  const unnamed = view.rules.sinking === "anonymous" && sunk > 0 && !over;
  const heated = showHeat && !over;
  const heat = useJob(
    "heat",
    useMemo(() => (heated ? view : undefined), [seed, fired, heated]),
  );
  // The last map stays up, with faint figures, while the next is drawn, so that the sea does not flicker.
  const lastMap = useRef({ seed, map: heat.value });
  if (heat.value || heat.failure || lastMap.current.seed !== seed)
    lastMap.current = { seed, map: heat.value };

  const fire = (at: Square) =>
    setBattle((now) => {
      const next = play(now.match, YOU, { type: "fire", at });
      if (next.ok) return { ...now, match: next.value, refusal: "" };
      return next.error.code === "already-fired" ? { ...now, refusal: next.error.message } : now;
    });

  // Another bot begins another battle too, since the seed's link names only one.
  function restart(changes: Partial<Settings> = {}) {
    if (!mayAbandon(fired > 0 && !over)) return;
    setBattle(deploy({ ...settings, seed: nextSeed(seed), ...changes }));
  }

  return (
    <div class="play">
      <div class="target" aria-busy={heated && !heat.value && !heat.failure}>
        <p class="call" role="status">
          {refusal || headline(view)}
        </p>
        <Sea
          label="The bot's sea"
          view={view}
          owner={BOT}
          heat={heated ? lastMap.current.map : undefined}
          onPick={fire}
        />
        <ShipList label={unnamed ? "The bot's fleet" : "Still to sink"} ships={view.afloat[BOT]} />
        {unnamed && <p class="note">You have sunk {sunk} of these, and are not told which.</p>}
      </div>
      <div class="side">
        {heat.failure && <p role="alert">{heat.failure}</p>}
        <div class="card shots">
          <Story lines={tell(match)} />
        </div>
        <div class="card">
          <Toggle label="Heat map" on={showHeat} onChange={setShowHeat} />
          <p class="note">
            Each square's chance of holding a ship, in per cent, estimated from your shots so far.
            Arrow keys move and Enter fires.
          </p>
        </div>
        <div class="card home">
          <h3>Your fleet</h3>
          <Sea label="Your sea" view={view} owner={YOU} />
        </div>
        <div class="row settings">
          <Select
            label="Rules"
            value={rules}
            options={RULES}
            onChange={(rules) => restart({ rules })}
          />
          <Select label="Bot" value={bot} options={BOTS} onChange={(bot) => restart({ bot })} />
          <button class={over ? "main" : undefined} onClick={() => restart()}>
            New game
          </button>
        </div>
        <Seed game="battleship" {...settings} />
      </div>
      <Glossary title="The rule sets" entries={RULES} />
      <Glossary title="The bots" entries={BOTS} />
    </div>
  );
}

function headline({ turn, shotsLeft }: BattleshipView): string {
  if (turn.kind === "over") return turn.winners[0] === YOU ? "You win!" : "The bot wins.";
  if (turn.kind === "chance" || turn.seats[0] !== YOU) return "The bot is firing…";
  return shotsLeft > 1 ? `Your turn: ${shotsLeft} shots.` : "Your turn: pick a square.";
}
