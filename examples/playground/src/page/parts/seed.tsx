import { formatAddress, type Settings } from "../address.js";

export function Seed({ game, ...settings }: { game: string } & Partial<Settings>) {
  return (
    <p class="note">
      Seed {settings.seed}:{" "}
      <a href={formatAddress(game, settings)} target="_blank">
        a link to this game
      </a>
      , from its start.
    </p>
  );
}
