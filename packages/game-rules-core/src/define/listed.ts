// The players' part of a game that has no `actions`: what it lists is legal, and nothing else is.
import type { Seat } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { refuse } from "../contract/result.js";
import type { Players, Ruling } from "./definition.js";
import type { AnyAction, Forms } from "./forms.js";

export type AnyPlayers = Players<unknown, Forms, string, Ruling<unknown>, never>;

export const notListed = () => refuse("illegal-action", "That is not one of your legal actions.");

export function onlyListed({ anytime, legalActions, play }: AnyPlayers): AnyPlayers {
  // A search lists the actions and then plays one of them, so the last list is kept for that.
  let last = { state: undefined as unknown, seat: -1, list: [] as readonly AnyAction[] };

  function find(state: unknown, action: AnyAction, seat: Seat) {
    if (last.state === state && last.seat === seat && last.list.includes(action)) return action;
    const { type } = action;
    const legal = anytime?.includes(type) ? [{ type }] : legalActions(state, seat);
    return legal.find((listed) => sameJson(listed, action));
  }

  return {
    legalActions: (state, seat) => (last = { state, seat, list: legalActions(state, seat) }).list,
    play(state, action, seat) {
      const listed = find(state, action, seat);
      return listed ? play(state, listed, seat) : notListed();
    },
  };
}
