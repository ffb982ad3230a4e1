// Every game re-exports these names, so that its users install only one package. Users cannot import
// this folder by itself.
export type { AskingBot, BotTurn } from "../contract/bot.js";
export { botTurnOf, playBot, playBots } from "./bot.js";
export type {
  ActionOf,
  Actor,
  ChanceTurn,
  EventOf,
  Game,
  GameOver,
  GameTypes,
  Move,
  OutcomeOf,
  PlayersTurn,
  RefusalOf,
  Resign,
  Seat,
  StateOf,
  Transition,
  Turn,
  Viewer,
  ViewOf,
  WeightedOutcome,
} from "../contract/game.js";
export { loadMatch, type LoadError, type LoadOptions } from "./load.js";
export { reuseGames, type GameLoader, type RulesVersion } from "../contract/loader.js";
export { play, startMatch } from "./match.js";
export type { Match, MatchRefusal } from "./match.js";
export { secureRandom, seededRandom, type ChanceSource, type Random } from "../contract/random.js";
export { replay, undo } from "./replay.js";
export { unwrap } from "../contract/result.js";
export type { Failure, ParseError, Refusal, Result, Success } from "../contract/result.js";
export { catchUp, playAt, revisionOf, type CatchUp } from "./revisions.js";
export type { Narration, Rulebook, SeatRange } from "../contract/rulebook.js";
export { saveMatch, type SavedMatch, type SavedMove } from "./save.js";
export { simulate, type SimulationReport } from "./simulate.js";
export type { Average, Share } from "./statistics.js";
export type { TurnRefusal } from "../contract/turn.js";
export { eventsSince, legalActionsOf, stateOf, viewOf } from "./views.js";
