// The game being played: its moves, the branches that were left, and the bots. It outlives any rules.
import { randomInt } from "node:crypto";
import { ok, refuse, unwrap, type Move, type Refusal, type Result } from "game-rules-core";
import { OutputListener, type Clock } from "nullables";
import type { Referee } from "../rules/referee.js";
import type { Thread } from "../rules/thread.js";
import { readSaved } from "./saving.js";
import type { About, Seating, TableCommand, TableState } from "./types.js";

/** Bots have a thread of their own, so that the table answers while they think. */
export interface Threads {
  readonly rules: Thread<Referee>;
  readonly bots: Thread<Referee>;
}

type Answer = Result<undefined, Refusal>;

const BOT_PAUSE_MS = 700;
const MAX_BRANCHES = 20;

export const newSeed = () => randomInt(1, 1_000_000);

export class Table {
  readonly changes = OutputListener.create<TableState>();
  #state: TableState;
  #threads: Threads;
  readonly #clock: Clock;
  #branches: (readonly Move[])[] = [];
  /** The move to show. The scene is of an earlier one while the rules refuse what lies between. */
  #wanted: number;
  #queue: Promise<unknown> = Promise.resolve();
  #botsAreMoving = false;

  /** Begins with the bots paused. */
  static async open(threads: Threads, clock: Clock, seatingFor: (about: About) => Seating) {
    const about = await threads.rules.call("about");
    const seating = seatingFor(about);
    const moves = unwrap(await threads.rules.call("extend", seating, [], "chance", []));
    const scene = await threads.rules.call("show", seating, moves, moves.length);
    return new Table(threads, clock, {
      about,
      seating,
      moves,
      scene,
      branches: [],
      pace: "paused",
    });
  }

  private constructor(threads: Threads, clock: Clock, state: TableState) {
    this.#threads = threads;
    this.#clock = clock;
    this.#state = state;
    this.#wanted = state.moves.length;
  }

  get state(): TableState {
    return this.#state;
  }

  /** It never rejects, and a command that fails changes nothing. */
  async run(command: TableCommand): Promise<Answer> {
    if (command.type === "auto" && command.actor !== "chance") return this.#playBot(command.actor);
    return this.#inTurn(() => this.#perform(command));
  }

  /** Replays the game under new rules, or says why there are none. It tells whether they loaded. */
  async reload(next: Result<Threads, Refusal>): Promise<boolean> {
    const close = ({ rules, bots }: Threads) => [rules, bots].forEach((thread) => thread.close());
    const loaded = await this.#inTurn(async () => {
      const about = await unwrap(next).rules.call("about");
      close(this.#threads);
      this.#threads = unwrap(next);
      this.#set({ about, fileProblem: undefined });
      const { seating, moves } = this.#state;
      await this.#show(seating, moves, this.#wanted).catch(({ message }: Error) =>
        this.#set({ problem: message }),
      );
      return ok(undefined);
    });
    if (loaded.ok) return true;
    if (next.ok) close(next.value);
    this.#set({ fileProblem: loaded.error.message });
    return false;
  }

  #inTurn(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(work).catch(({ message }: Error) => refuse("failed", message));
    this.#queue = answer.then(() => void this.#moveBots());
    return answer;
  }

  #set(change: Partial<TableState>): void {
    this.#state = { ...this.#state, ...change };
    this.changes.emit(this.#state);
  }

  async #show(seating: Seating, moves: readonly Move[], at = moves.length, left = this.#branches) {
    const scene = await this.#threads.rules.call("show", seating, moves, at);
    this.#wanted = at;
    this.#branches = left.slice(0, MAX_BRANCHES);
    const branches = this.#branches.map((branch) => {
      const differs = (move: Move, at: number) =>
        JSON.stringify(move) !== JSON.stringify(moves[at]);
      const from = branch.findIndex(differs);
      return { from: from < 0 ? branch.length : from, length: branch.length };
    });
    const players = scene.context.names.map((_, seat) => seating.players[seat] ?? null);
    this.#set({ seating: { ...seating, players }, moves, scene, branches, problem: undefined });
  }

  async #perform(command: TableCommand): Promise<Answer> {
    const { about, seating, moves, scene } = this.#state;
    switch (command.type) {
      case "start": {
        const first = await this.#threads.rules.call("extend", command.seating, [], "chance", []);
        if (!first.ok) return first;
        await this.#show(command.seating, first.value, undefined, []);
        break;
      }
      case "open": {
        const { saved, seed = newSeed(), actions } = readSaved(command.saved, about.name);
        // People take every seat, so that the position stays as it was saved.
        const opened = { players: [], saved, seed, chanceByHand: seating.chanceByHand };
        await this.#show(opened, actions, undefined, []);
        break;
      }
      case "play":
        return this.#play(seating, command.actor, command.actions);
      case "auto": {
        const drawing = { ...seating, chanceByHand: false };
        return this.#play(drawing, "chance", []);
      }
      case "seek":
        await this.#show(seating, moves, Math.max(0, Math.min(command.at, moves.length)));
        break;
      case "branch": {
        const others = this.#branches.filter((_, index) => index !== command.index);
        await this.#show(seating, this.#branches[command.index], undefined, [moves, ...others]);
        break;
      }
      case "seat":
        this.#set({
          seating: { ...seating, players: seating.players.with(command.seat, command.player) },
        });
        break;
      case "chance":
        this.#set({ seating: { ...seating, chanceByHand: command.byHand } });
        if (command.byHand || scene.turn.kind !== "chance" || scene.at < moves.length) break;
        return this.#play(this.#state.seating, "chance", []);
      case "pace":
        this.#set({ pace: command.pace, problem: undefined });
    }
    return ok(undefined);
  }

  async #play(seating: Seating, actor: Move["actor"], actions: readonly unknown[]) {
    const { moves, scene } = this.#state;
    const past = moves.slice(0, scene.at);
    const next = await this.#threads.rules.call("extend", seating, past, actor, actions);
    if (!next.ok) return next;
    const left = scene.at < moves.length ? [moves, ...this.#branches] : this.#branches;
    await this.#show(this.#state.seating, next.value, undefined, left);
    return ok(undefined);
  }

  /** Its move is dropped if the position has changed meanwhile, or if it is no longer `wanted`. */
  async #playBot(seat: number, pauseMs = 0, wanted = () => true): Promise<Answer> {
    const { about, seating, scene, moves } = this.#state;
    const past = { seating, moves: moves.slice(0, scene.at) };
    const level = seating.players[seat] ?? about.defaultBot;
    const { view, actions } = scene.sights[seat];
    const thought = this.#threads.bots
      .call("think", level, seat, { view, actions }, seating.seed + scene.at, past)
      .then(ok, ({ message }: Error) => refuse("failed", message));
    if (pauseMs > 0) await this.#clock.wait(pauseMs);
    const action = await thought;
    return this.#inTurn(async () => {
      if (this.#state.scene !== scene || !wanted()) return ok(undefined);
      const played = action.ok
        ? await this.#play(this.#state.seating, seat, [action.value])
        : action;
      if (played.ok) return played;
      const { code, message } = played.error;
      return refuse(
        code,
        `The ${level} bot could not move for ${scene.context.names[seat]}. ${message}`,
      );
    });
  }

  /** Bots wait while an earlier position is shown. */
  #botInTurn(): number | undefined {
    const { pace, problem, scene, moves, seating } = this.#state;
    if (pace === "paused" || problem || scene.at < moves.length) return undefined;
    if (scene.turn.kind !== "players") return undefined;
    return scene.turn.seats.find((seat) => seating.players[seat]);
  }

  async #moveBots(): Promise<void> {
    if (this.#botsAreMoving) return;
    this.#botsAreMoving = true;
    for (let seat; (seat = this.#botInTurn()) !== undefined;) {
      const [mover, pauseMs] = [seat, this.#state.pace === "steady" ? BOT_PAUSE_MS : 0];
      const answer = await this.#playBot(mover, pauseMs, () => this.#botInTurn() === mover);
      if (!answer.ok) this.#set({ problem: answer.error.message });
    }
    this.#botsAreMoving = false;
  }
}
