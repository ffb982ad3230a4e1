import type { Random } from "./random.js";
import type { ParseError, Refusal, Result } from "./result.js";

/** A player's place in a game: 0, 1, and so on. */
export type Seat = number;

/** Whoever acts. Dice, tosses and deals are actions by `"chance"`. */
export type Actor = Seat | "chance";

/** Whoever looks. A `"spectator"` knows only what is public. */
export type Viewer = Seat | "spectator";

/** Who acts next, or how the game ended. A turn is public. */
export type Turn<Reason extends string = string> = PlayersTurn | ChanceTurn | GameOver<Reason>;

/** The game waits for a player. */
export interface PlayersTurn {
  /** Tells the kinds of {@link Turn} apart. */
  readonly kind: "players";
  /** Who may act. There are several when the order does not matter, as while both sides deploy. */
  readonly seats: readonly [Seat, ...Seat[]];
}

/** The game waits for dice, a toss or a deal. */
export interface ChanceTurn {
  /** Tells the kinds of {@link Turn} apart. */
  readonly kind: "chance";
}

/** The game has ended. */
export interface GameOver<Reason extends string = string> {
  /** Tells the kinds of {@link Turn} apart. */
  readonly kind: "over";
  /** Empty if nobody won. */
  readonly winners: readonly Seat[];
  /** What ended it. */
  readonly reason: Reason;
  /** By seat, in games that keep a score. */
  readonly scores?: readonly number[];
}

/** What an accepted action leads to. */
export interface Transition<State, Event> {
  /** The next state. */
  readonly state: State;
  /** What happened, in order, secrets included: see {@link Game.viewEvent}. */
  readonly events: readonly Event[];
}

/** One thing that chance may do. */
export interface WeightedOutcome<Outcome> {
  /** Chance's action. */
  readonly action: Outcome;
  /** From 0 to 1. */
  readonly probability: number;
}

/** The types that make up one game. All of them are read-only plain JSON. */
export interface GameTypes {
  /** What the game was created from, with every default filled in. */
  readonly setup: unknown;
  /** A position, secrets included. */
  readonly state: unknown;
  /** What a player does. */
  readonly action: unknown;
  /** What chance does. */
  readonly outcome: unknown;
  /** Something that happened. */
  readonly event: unknown;
  /** A position as one viewer knows it. */
  readonly view: unknown;
  /** The ways in which the game can end. */
  readonly reason: string;
  /** The ways in which an action can be refused. */
  readonly refusal: Refusal;
}

/**
 * The rules of a game under one set-up, as pure functions. Most programs hand it to `startMatch`
 * and never call these themselves; searches and stores that keep their own state do.
 */
export interface Game<T extends GameTypes = GameTypes> {
  /** Identifies the game in saved matches. */
  readonly name: string;
  /** The version of the rules. It rises only if the same actions would now play out differently. */
  readonly version: number;
  /** The public set-up. Creating a game from it gives this game again. */
  readonly setup: T["setup"];
  /** How many players there are. */
  readonly seats: number;
  /**
   * What bots and the solver aim for: to be among the winners, or as many points as they can get.
   *
   * @defaultValue "win"
   */
  readonly playsFor?: "win" | "score" | undefined;
  /** The state before anything has happened. Nothing has been dealt yet, so it holds no secret. */
  readonly initial: T["state"];
  /** Who acts next, or how the game ended. */
  turn(state: T["state"]): Turn<T["reason"]>;
  /** Every single step open to a seat: none when it is not their turn. Resigning is not listed. */
  legalActions(state: T["state"], seat: Seat): readonly T["action"][];
  /** Draws chance's action, on chance's turn. */
  sampleChance(state: T["state"], random: Random): T["outcome"];
  /** All that chance may do now. It is empty on a player's turn, and `undefined` if the list would be too long. */
  chanceOutcomes(state: T["state"]): readonly WeightedOutcome<T["outcome"]>[] | undefined;
  /** Plays one action. It refuses a wrong or malformed one, and never throws. */
  apply(
    state: T["state"],
    actor: Actor,
    action: T["action"] | T["outcome"],
  ): Result<Transition<T["state"], T["event"]>, T["refusal"]>;
  /**
   * A quicker {@link Game.apply}, which matches use if the game has it. It is only given actions that
   * came from the game itself: from `legalActions` or `sampleChance` in this state, or a player's action
   * from `parseAction`. So it need not check that the action is well formed, or the outcome possible.
   */
  applyTrusted?(
    state: T["state"],
    actor: Actor,
    action: T["action"] | T["outcome"],
  ): Result<Transition<T["state"], T["event"]>, T["refusal"]>;
  /**
   * All that a viewer may know, and no more.
   *
   * @throws A `RangeError` if the viewer is neither a seat of this game nor `"spectator"`.
   */
  view(state: T["state"], viewer: Viewer): T["view"];
  /** An event as a viewer may see it, or `undefined` if it is not for their eyes. */
  viewEvent(event: T["event"], viewer: Viewer): T["event"] | undefined;
  /** Checks the form of untrusted data, and copies the action out of it. Legality is for `apply`. */
  parseAction(input: unknown): Result<T["action"] | T["outcome"], ParseError<"malformed-action">>;
  /** Guesses a whole state that agrees with a view. `searchBot` needs it, or one of your own. */
  sampleState?(view: T["view"], random: Random): T["state"];
  /** Changes all in a history that a viewer may not know. `gameLaws` uses it to find leaks. */
  redraw?(input: {
    /** This game. */
    readonly game: Game;
    /** Every action so far, chance's included. */
    readonly history: readonly Move[];
    /** Who must not be able to tell the difference. */
    readonly viewer: Viewer;
    /** For choosing the changes. */
    readonly random: Random;
  }): readonly Move[];
  /** English for the events that the kit makes, which `defineRulebook` narrates. */
  readonly phrases?: object | undefined;
  /** The `type` of each action that `legalActions` may list, so that `simulate` can tell which never came up. */
  readonly actionTypes?: readonly string[] | undefined;
  /**
   * Refusal codes that do not stop a saved match from loading. List a code here if an earlier release
   * accepted the action and did nothing, so that old saves may hold it. It loads as a step with no effect.
   */
  readonly ignoredInSaves?: readonly string[] | undefined;
}

/** A game's state. Its fields are not API: read a view, and store a saved match. */
export type StateOf<G extends Game> = G["initial"];

/** What a game shows to one viewer. */
export type ViewOf<G extends Game> = ReturnType<G["view"]>;

/** The actions that `legalActions` lists. A {@link Move} may also hold others, such as resigning. */
export type ActionOf<G extends Game> = ReturnType<G["legalActions"]>[number];

/** What chance does in a game. */
export type OutcomeOf<G extends Game> = ReturnType<G["sampleChance"]>;

/** What happens in a game. */
export type EventOf<G extends Game> = Parameters<G["viewEvent"]>[0];

/** How a game refuses an action. */
export type RefusalOf<G extends Game> = Extract<ReturnType<G["apply"]>, { ok: false }>["error"];

/** Giving up. Every game here accepts it at any time, though `legalActions` does not list it. */
export interface Resign {
  /** Tells it from the game's other actions. */
  readonly type: "resign";
}

/** One entry of a game's history. */
export interface Move<G extends Game = Game> {
  /** Who acted. */
  readonly actor: Actor;
  /** What they did: a listed action, one that is allowed at any time such as resigning, or chance's. */
  readonly action: ActionOf<G> | OutcomeOf<G> | Parameters<G["apply"]>[2];
}
