import type { BattleshipAction, BattleshipEvent } from "battleship-rules";
import type { ServerSentEvent } from "nullables";
import type { showGame } from "../http/responses.js";
import { Refused, type Answer, type Api } from "./api.js";

export type Game = ReturnType<typeof showGame>;
type Changed = Game & { events: BattleshipEvent[] };

/** A game on the server, as last seen. */
export class RemoteGame {
  readonly #events: BattleshipEvent[] = [];
  #stream: AsyncGenerator<ServerSentEvent, void> | undefined;

  static async open(api: Api, id: string): Promise<RemoteGame> {
    const url = `/game/${id}`;
    return new RemoteGame(api, url, await api.persist(() => api.send<Game>({ url })));
  }

  private constructor(
    private readonly api: Api,
    private readonly url: string,
    private latest: Answer<Game>,
  ) {}

  get game(): Game {
    return this.latest.body;
  }

  /** What has happened since this was last called. */
  takeEvents(): BattleshipEvent[] {
    return this.#events.splice(0);
  }

  async nameOf(player: string): Promise<string> {
    const url = `${this.url}/player/${player}`;
    return (await this.api.persist(() => this.api.send<{ name: string }>({ url }))).body.name;
  }

  async waitForChange(): Promise<void> {
    const request = { url: `${this.url}/events`, headers: { "last-event-id": this.latest.etag } };
    for (; ; this.#stream = undefined) {
      this.#stream ??= await this.api.persist(() => this.api.listen(request));
      const { done, value } = await this.#stream.next();
      if (done) continue;
      const body = JSON.parse(value.data) as Changed;
      return this.#take({ body, etag: `"${value.lastEventId}"` });
    }
  }

  async stopListening(): Promise<void> {
    await this.#stream?.return();
    this.#stream = undefined;
  }

  /** Makes a move at most once, however often it has to be sent. */
  async act(action: BattleshipAction): Promise<void> {
    let mayHaveLanded = false;
    for (;;) {
      // The reply tells of the move, and the stream would tell it again.
      await this.stopListening();
      const headers = { "if-match": this.latest.etag };
      try {
        const reply = await this.api.persist((isRetry) => {
          mayHaveLanded ||= isRetry;
          const url = `${this.url}/turn`;
          return this.api.send<Changed>({ method: "POST", url, headers, json: action });
        });
        return this.#take(reply);
      } catch (error) {
        if (!(error instanceof Refused && error.code === "stale-revision")) throw error;
        await this.waitForChange();
        // With no lost attempt, the change was the opponent's, and the move is still wanted.
        if (mayHaveLanded || this.game.status === "over") return;
      }
    }
  }

  #take(answer: Answer<Changed>): void {
    this.latest = answer;
    this.#events.push(...answer.body.events);
  }
}
