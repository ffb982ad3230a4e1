import { useEffect, useState } from "preact/hooks";
import type { Games } from "../types.js";
import type { GameUi } from "./game-ui.js";

const modules: { [Name in keyof Games]: () => Promise<{ ui: GameUi<Name> }> } = {
  goose: () => import("./goose.js"),
  trumps: () => import("./trumps.js"),
  battleship: () => import("./battleship.js"),
};

/** Fetches one game's words and drawings, and no other's. */
export function useGameUi(game: string | undefined): GameUi | "failed" | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameUi | "failed">>({});
  useEffect(() => {
    if (!game) return;
    const keep = (ui: GameUi | "failed") => setLoaded((others) => ({ ...others, [game]: ui }));
    modules[game as keyof Games]().then(
      ({ ui }) => keep(ui),
      () => keep("failed"),
    );
  }, [game]);
  return game ? loaded[game] : undefined;
}
