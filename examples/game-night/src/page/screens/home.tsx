import { useState } from "preact/hooks";
import { catalogue } from "../games/catalogue.js";
import { Choice } from "../parts/choice.js";
import { NameForm } from "../parts/name-form.js";
import type { Games, Send } from "../types.js";

const TURN_SECONDS = { "15": "15 s", "45": "45 s", "120": "2 min", none: "No limit" };

const covers = Object.fromEntries(
  Object.entries(catalogue).map(([game, { title, cover }]) => [
    game,
    <>
      <img src={cover} alt="" />
      {title}
    </>,
  ]),
);

export function Home({ send }: { send: Send }) {
  const [game, setGame] = useState<keyof Games>("goose");
  const [chosen, setChosen] = useState("");
  const [limit, setLimit] = useState<keyof typeof TURN_SECONDS>("120");
  const { about, variant, options } = catalogue[game];
  const value = chosen in variant.names ? chosen : Object.keys(variant.names)[0];

  const open = (name: string) =>
    send(async (client) => {
      const opened = await client.open({
        game,
        name,
        options: { ...options, [variant.key]: value },
        turnSeconds: limit === "none" ? undefined : Number(limit),
      });
      if (opened.ok) location.hash = opened.value;
      return opened;
    });

  return (
    <div class="panel narrow">
      <h2>What shall we play?</h2>
      <NameForm action="Open a room" onSubmit={open}>
        <Choice<string>
          legend="Game"
          options={covers}
          value={game}
          onChange={(game) => setGame(game as keyof Games)}
        />
        <p class="hint">{about}</p>
        <Choice
          legend={variant.legend}
          options={variant.names}
          value={value}
          onChange={setChosen}
        />
        <Choice
          legend="Time for a turn, before a bot takes it"
          options={TURN_SECONDS}
          value={limit}
          onChange={setLimit}
        />
      </NameForm>
    </div>
  );
}
