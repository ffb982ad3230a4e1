import { catalogue, plainSelection, type Selection } from "../games/catalogue.js";
import type { Games } from "../types.js";
import { Choice, Switch } from "./choice.js";

/** All that an opener chooses. */
export interface Settings extends Selection {
  readonly turnSeconds: number | null;
}

export const forRoom = ({ game, variant, twist, ...rest }: Settings) => ({
  ...rest,
  game,
  options: catalogue[game].options(variant, twist),
});

const TURN_SECONDS = { "15": "15 s", "45": "45 s", "120": "2 min", null: "No limit" };

const mapValues = <From, To>(record: Readonly<Record<string, From>>, to: (from: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value)]));

interface Props {
  readonly value: Settings;
  readonly onChange: (value: Settings) => void;
}

export function SettingsForm({ value, onChange }: Props) {
  const { legend, variants, twist } = catalogue[value.game];
  const change = (changes: Partial<Settings>) => onChange({ ...value, ...changes });
  return (
    <>
      <Choice<string>
        legend="Game"
        options={mapValues(catalogue, ({ title, cover }) => (
          <>
            <img src={cover} alt="" />
            {title}
          </>
        ))}
        value={value.game}
        onChange={(game) => change(plainSelection(game as keyof Games))}
      />
      <Choice
        legend={legend}
        options={mapValues(variants, ({ name }) => name)}
        value={value.variant}
        onChange={(variant) => change({ variant })}
      />
      <p class="hint">{variants[value.variant].about}</p>
      <Choice<string>
        legend="Time for a turn, before a bot takes it"
        options={TURN_SECONDS}
        value={String(value.turnSeconds)}
        onChange={(seconds) => change({ turnSeconds: Number(seconds) || null })}
      />
      {twist && <Switch {...twist} on={value.twist} onChange={(twist) => change({ twist })} />}
    </>
  );
}
