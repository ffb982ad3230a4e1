import { catalogue, plainSelection, type Selection } from "../games/catalogue.js";
import type { Games } from "../types.js";
import { Choice, Switch } from "./choice.js";

/** All that an opener chooses. */
export interface Settings extends Selection {
  readonly turnSeconds: number | null;
  readonly chat: boolean;
  readonly listed: boolean;
}

export const forRoom = ({ game, variant, twist, ...rest }: Settings) => ({
  ...rest,
  // With a turn clock, this applies only after a missed turn. Without one, it must outlast a phone call.
  awaySeconds: rest.turnSeconds === null ? 600 : 20,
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
      <Switch {...twist} on={value.twist} onChange={(twist) => change({ twist })} />
      <Switch
        name="Chat"
        about="Players can write to the room."
        on={value.chat}
        onChange={(chat) => change({ chat })}
      />
      <Switch
        name="Open table"
        about="Anybody can find it on this site's home page."
        on={value.listed}
        onChange={(listed) => change({ listed })}
      />
    </>
  );
}
