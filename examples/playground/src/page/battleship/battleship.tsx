import { play, viewOf, type BattleshipView, type Square } from "battleship-rules";
import { Sea, ShipList } from "drawings/battleship";
import { Story } from "drawings/table";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Settings } from "../address.js";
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

const deploy = (rules: Settings["rules"], seed: number) => ({
  rules,
  seed,
  match: start(rules, seed),
  refusal: "",
});

export function Battleship(first: Settings) {
  const [{ rules, seed, match, refusal }, setBattle] = useState(() =>
    deploy(first.rules, first.seed),
  );
  const [bot, setBot] = useState(first.bot);
  const [showHeat, setShowHeat] = useState(true);
  const view = viewOf(match, YOU);
  const over = match.turn.kind === "over";

  function letBotFire() {
    const next = answer(match, bot, seed);
    setBattle((now) => (now.match === match ? { ...now, match: next, refusal: "" } : now));
  }
  const botsTurn = match.turn.kind === "players" && match.turn.seats[0] === BOT;
  usePause(BOT_PAUSE_MS, match, botsTurn ? letBotFire : undefined);

  const fired = view.shots.filter(({ seat }) => seat === YOU).length;
  const heated = showHeat && !over;
  const heat = useJob(
    "heat",
    useMemo(() => (heated ? view : undefined), [seed, fired, heated]),
  );
  // The last map stays up while the next is drawn, so that the sea does not flicker.
  const lastMap = useRef({ seed, map: heat.value });
  if (heat.value || lastMap.current.seed !== seed) lastMap.current = { seed, map: heat.value };

  const fire = (at: Square) =>
    setBattle((now) => {
      const next = play(now.match, YOU, { type: "fire", at });
      if (next.ok) return { ...now, match: next.value, refusal: "" };
      return next.error.code === "already-fired" ? { ...now, refusal: next.error.message } : now;
    });

  function restart(rules: Settings["rules"]) {
    if (mayAbandon(fired > 0 && !over)) setBattle(deploy(rules, seed + 1));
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
        <ShipList label="Still to sink" ships={view.afloat[BOT]} />
      </div>
      <div class="side">
        {heat.failure && <p role="alert">{heat.failure}</p>}
        <div class="card">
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
          <Select label="Rules" value={rules} options={RULES} onChange={restart} />
          <Select label="Bot" value={bot} options={BOTS} onChange={setBot} />
          <button class={over ? "main" : undefined} onClick={() => restart(rules)}>
            New game
          </button>
        </div>
        <Seed game="battleship" seed={seed} rules={rules} bot={bot} />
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
