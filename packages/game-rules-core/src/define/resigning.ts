import type { Actor, Game, Seat, Turn } from "../contract/game.js";
import { withoutMinusZero } from "../contract/json.js";
import { ok, refuse } from "../contract/result.js";
import { refuseOutOfTurn } from "../contract/turn.js";
import { isRecord } from "../kit/guards.js";
import { range } from "../kit/lists.js";

/** A player gave up. */
export interface Resigned {
  /** Tells it from other events. */
  readonly type: "resigned";
  /** Who. */
  readonly seat: Seat;
}

/** The last state of a game that somebody has resigned. */
interface Abandoned {
  readonly "~resigned": { readonly seat: Seat; readonly state: unknown };
}

const resignationIn = (state: unknown) => (state as Partial<Abandoned> | null)?.["~resigned"];

const isType = (value: unknown, type: string) => isRecord(value) && value.type === type;

/** The game itself if it lets players resign. Otherwise, a copy in which that ends it and the others win. */
export function withResigning(game: Game): Game {
  const { seats, initial } = game;
  if (range(seats).every((seat) => game.apply(initial, seat, { type: "resign" }).ok)) return game;

  function turn(state: unknown): Turn {
    const resigned = resignationIn(state);
    if (!resigned) return game.turn(state);
    const winners = range(seats).filter((seat) => seat !== resigned.seat);
    return { kind: "over", winners, reason: "resigned" };
  }

  const parseAction: Game["parseAction"] = (input) =>
    isType(input, "resign") ? ok({ type: "resign" }) : game.parseAction(input);

  const applying =
    (own: "apply" | "applyTrusted") => (state: unknown, actor: Actor, action: unknown) => {
      if (!isType(action, "resign") && !resignationIn(state)) {
        return game[own]?.(state, actor, action) ?? game.apply(state, actor, action);
      }
      const parsed = parseAction(action);
      const early = parsed.ok ? refuseOutOfTurn(turn(state), actor, seats) : parsed;
      if (early && early.error.code !== "not-your-turn") return early;
      if (actor === "chance") return refuse("wrong-actor", "Only a player can resign.");
      const seat = withoutMinusZero(actor);
      const last = { ...(isRecord(state) && state), "~resigned": { seat, state } };
      return ok({ state: last, events: [{ type: "resigned", seat }] });
    };
  const [apply, applyTrusted] = [applying("apply"), applying("applyTrusted")];

  return {
    ...game,
    turn,
    legalActions: (state, seat) => (resignationIn(state) ? [] : game.legalActions(state, seat)),
    chanceOutcomes: (state) => (resignationIn(state) ? [] : game.chanceOutcomes(state)),
    apply,
    applyTrusted(state, actor, action) {
      // A copy of the game may have put functions of its own in place of these.
      const isIntact = this.apply === apply && this.parseAction === parseAction;
      return isIntact ? applyTrusted(state, actor, action) : this.apply(state, actor, action);
    },
    parseAction,
    view: (state, viewer) => game.view((resignationIn(state) ?? { state }).state, viewer),
    viewEvent: (event, viewer) =>
      isType(event, "resigned") ? event : game.viewEvent(event, viewer),
  };
}
