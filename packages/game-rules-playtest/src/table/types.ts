// What passes between the rules' thread, the table and the page. All of it is JSON.
import type { Actor, Move, SimulationReport, Turn, WeightedOutcome } from "game-rules-core";
import type { Context } from "../draw/words.js";

/** What a file's rules offer, whatever is being played. */
export interface About {
  readonly name: string;
  /** Every number of players that can play. */
  readonly counts: readonly number[];
  readonly levels: readonly string[];
  readonly defaultBot: string;
  readonly exported: string;
  readonly isBare: boolean;
}

/** How a game begins. */
export interface Seating {
  /** By seat: a bot's level, or `null` for a person. */
  readonly players: readonly (string | null)[];
  readonly options?: unknown;
  /** What a saved match has in place of options. */
  readonly saved?: { readonly setup: unknown; readonly rulesVersion: number };
  readonly seed: number;
  readonly chanceByHand: boolean;
}

/** A position as one viewer knows it. */
export interface Sight {
  readonly view: unknown;
  /** The view before the last move by a player. */
  readonly before: unknown;
  readonly actions: readonly unknown[];
  /** The latest narration, each line with the number of moves that had then been made. */
  readonly story: readonly { readonly at: number; readonly text: string }[];
}

export interface Scene {
  /** How many moves lead here, chance's included. */
  readonly at: number;
  readonly turn: Turn;
  readonly context: Context;
  readonly version: number;
  readonly last: Move | undefined;
  /** By seat, and then the spectator's. */
  readonly sights: readonly Sight[];
  readonly whole: Pick<Sight, "view" | "before">;
  /** What chance may do now, or one example with no probability if that is too much to list. */
  readonly outcomes: readonly Partial<WeightedOutcome<unknown>>[];
  /** Why the recorded moves do not all replay, if they do not. */
  readonly stopped: string | undefined;
}

export type Pace = "paused" | "steady" | "fast";

export interface TableState {
  readonly about: About;
  readonly seating: Seating;
  readonly scene: Scene;
  readonly moves: readonly Move[];
  /** The lines of play that were left for this one, newest first. */
  readonly branches: readonly { readonly from: number; readonly length: number }[];
  readonly pace: Pace;
  /** What is wrong with the file as last saved. Until it is mended, the rules before it stay in use. */
  readonly fileProblem?: string | undefined;
  /** What went wrong in the rules or a bot, since the last move. */
  readonly problem?: string | undefined;
}

export interface Simulation {
  readonly games: number;
  readonly levels: readonly string[];
  readonly isRunning: boolean;
  readonly report?: SimulationReport | undefined;
  readonly problem?: string | undefined;
}

export interface Sharing {
  /** For friends: one for each address that this computer has. */
  readonly links: readonly string[];
  /** To the author's own seat. */
  readonly ownLink: string;
  readonly names: readonly string[];
  readonly hasMatch: boolean;
  readonly problem?: string | undefined;
}

/** A set-up as a room has it. */
export interface SharedSetup {
  /** Its number, by which the room finds the rules that it is played under. */
  readonly match: number;
  readonly names: readonly string[];
  readonly setup: unknown;
}

/** A view as a room sends it to a phone. */
export type SharedView = Pick<Sight, "view" | "actions"> & Pick<Context, "bySeat" | "piles">;

/** All that the author's page shows. */
export interface PageState {
  readonly table: Omit<TableState, "moves"> & { readonly length: number };
  readonly simulation: Simulation | undefined;
  readonly sharing: Sharing | undefined;
}

export type TableCommand =
  | { readonly type: "start"; readonly seating: Seating }
  | { readonly type: "open"; readonly saved: unknown }
  | { readonly type: "play"; readonly actor: Actor; readonly actions: readonly unknown[] }
  /** A bot's move for a seat, whoever sits there, or a draw by chance. */
  | { readonly type: "auto"; readonly actor: Actor }
  | { readonly type: "seek"; readonly at: number }
  | { readonly type: "branch"; readonly index: number }
  | { readonly type: "seat"; readonly seat: number; readonly player: string | null }
  | { readonly type: "chance"; readonly byHand: boolean }
  | { readonly type: "pace"; readonly pace: Pace };

export type Command =
  | TableCommand
  | { readonly type: "simulate"; readonly games: number; readonly levels: readonly string[] }
  | { readonly type: "stop" | "save" | "test" | "fetchShared" };
