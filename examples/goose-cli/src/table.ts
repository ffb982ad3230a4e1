import { attempt, checkName } from "game-rules-core/kit";
import {
  createGoose,
  eventsSince,
  narrate,
  parseGooseSetup,
  play,
  startMatch,
  unwrap,
  viewOf,
  type ChanceSource,
  type GooseConfig,
  type GooseGame,
  type GooseOptions,
  type Match,
  type Phrases,
  type Seat,
} from "goose-rules";
import { printable } from "nullables/node";
import { seatOf } from "./names";
import { OddsTeller } from "./odds";

/** The players as they gather, and then their match. Each method returns its one-line reply. */
export class Table {
  #players: readonly string[] = [];
  /** Set by the first move that is accepted. */
  #match: Match<GooseGame> | undefined;
  readonly #odds = new OddsTeller();

  constructor(
    readonly config: GooseConfig & Pick<GooseOptions, "finish">,
    private readonly chance: ChanceSource,
    private readonly phrases: Partial<Phrases>,
  ) {}

  get players(): readonly string[] {
    return this.#players;
  }

  add(name: string): string {
    if (seatOf(name, this.#players) >= 0) return `${name}: already existing player`;
    if (this.#match) return `${name}: cannot join, the game has already started`;
    if (printable(name) !== name) return `${name}: a name cannot hold control characters`;
    const players = [...this.#players, name];
    const setup = parseGooseSetup({ ...this.config, players, minPlayers: 1 });
    if (!setup.ok) return `${name}: cannot join, ${setup.error.message}`;
    const visible = attempt(() => checkName(name, "a name"));
    return visible.ok ? this.#seat(players) : `cannot join, ${visible.error.message}`;
  }

  leave(name: string): string {
    const match = this.#match;
    if (match?.turn.kind === "over") return `the game is over: ${this.#standing()}`;
    const seat = seatOf(name, this.#players);
    const absent = this.#absence(name, seat);
    if (absent) return absent;
    if (!match) return this.#seat(this.#players.toSpliced(seat, 1));
    return this.#advance(match, unwrap(play(match, seat, { type: "resign" })));
  }

  move(name: string, typedDice: readonly string[]): string {
    const tooFew = this.#shortage();
    if (tooFew) return tooFew;
    const match = this.#match ?? this.#start(this.chance);
    if (match.turn.kind === "over") return `the game is over: ${this.#standing()}`;
    const seat = seatOf(name, this.#players);
    const absent = this.#absence(name, seat);
    if (absent) return absent;
    if (seat !== viewOf(match, seat).mover) {
      return `${this.#players[seat]}: not your turn, ${this.#standing()}`;
    }

    const dice = typedDice.map((die) => (/^\d+$/.test(die) ? Number(die) : NaN));
    const options = dice.length > 0 ? ({ outcome: { type: "dice", dice } } as const) : {};
    const moved = play(match, seat, { type: "roll" }, options);
    if (moved.ok) return this.#advance(match, moved.value);
    const { code, message } = moved.error;
    if (code !== "impossible-dice" && code !== "malformed-action") return message;
    const { count, sides } = this.config.board.dice;
    const numbers = count === 1 ? "1 number" : `${count} numbers`;
    return `invalid dice: ${typedDice.join(", ")} (give ${numbers} from 1 to ${sides})`;
  }

  status(): string {
    if (this.#players.length === 0) return "status: no players yet";
    const tokens = this.#players.map((name, seat) => {
      const [square, place] = [this.#squareOf(seat), this.#placeOf(seat)];
      if (square < 0) return `${name} has left${place ? ` in place ${place}` : ""}`;
      return place ? `${name} has finished in place ${place}` : `${name} is in position ${square}`;
    });
    return `status: ${[...tokens, this.#standing()].join(", ")}`;
  }

  odds(): string {
    if (this.#match?.turn.kind === "over") return `the game is over: ${this.#standing()}`;
    const winner = this.#players.find((_, seat) => this.#placeOf(seat) === 1);
    if (winner !== undefined) return `odds: ${winner} has already won`;
    return this.#shortage() ?? this.#odds.tell(this.#match ?? this.#start("manual"));
  }

  #seat(players: readonly string[]): string {
    this.#players = players;
    return players.length > 0 ? `players: ${players.join(", ")}` : "no players left";
  }

  #start(chance: ChanceSource): Match<GooseGame> {
    return startMatch(createGoose({ ...this.config, players: this.#players }), chance);
  }

  #advance(from: Match<GooseGame>, to: Match<GooseGame>): string {
    this.#match = to;
    return narrate(eventsSince(to, from.revision, "spectator"), this.#players, this.phrases);
  }

  #shortage(): string | undefined {
    const [needs, has] = [this.config.minPlayers, this.#players.length];
    return has < needs ? `too few players: the game needs ${needs}, and has ${has}` : undefined;
  }

  #absence(name: string, seat: Seat): string | undefined {
    if (seat < 0) return `${name}: unknown player`;
    if (this.#squareOf(seat) < 0) return `${this.#players[seat]}: has left the game`;
    return this.#placeOf(seat) ? `${this.#players[seat]}: has already finished` : undefined;
  }

  /** Only a game for places tells them. */
  #placeOf(seat: Seat): number | null {
    if (!this.#match || this.config.finish !== "all") return null;
    return viewOf(this.#match, "spectator").places[seat];
  }

  #squareOf(seat: Seat): number {
    return this.#match ? viewOf(this.#match, "spectator").positions[seat] : 0;
  }

  #standing(): string {
    const view = this.#match && viewOf(this.#match, "spectator");
    if (view?.turn.kind !== "over") return `${this.#players[view?.mover ?? 0]} is next one to move`;
    const winner = view.turn.winners.at(0);
    if (winner !== undefined) return `${this.#players[winner]} has won`;
    return view.turn.reason === "stuck" ? "it is a draw" : "nobody has won";
  }
}
