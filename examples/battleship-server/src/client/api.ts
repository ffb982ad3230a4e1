import { HttpError, type HttpRequest, type HttpResponse, type ServerSentEvent } from "nullables";
import { z } from "zod";
import { Failure } from "../failure.js";
import type { World } from "../world.js";

const RETRIES = 30;
const RETRY_MS = 1000;

/** The server writes to a stream every 15 seconds. */
const SILENCE_MS = 40_000;

const problem = z.object({ code: z.string(), detail: z.string() });

/** The server said no. */
export class Refused extends Failure {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

/** No answer came, so the request may or may not have taken effect. */
export class Unanswered extends Failure {}

export interface Answer<Body> {
  readonly body: Body;
  readonly etag: string;
}

/** Requests to one server, as one player. */
export class Api {
  constructor(
    private readonly world: Pick<World, "http" | "clock" | "terminal">,
    private readonly url: string,
    private readonly token?: string,
  ) {}

  async send<Body>(request: HttpRequest): Promise<Answer<Body>> {
    const response = await this.world.http.request(this.#sign(request)).catch(this.#explain);
    const body = parseJson(response.body);
    if (!response.ok || !body) throw this.#failureOf(response);
    return { body: body as Body, etag: response.headers.etag };
  }

  /** Opens a stream of server-sent events, which ends quietly if its connection is lost. */
  async listen(request: HttpRequest): Promise<AsyncGenerator<ServerSentEvent, void>> {
    const { http, clock } = this.world;
    const signed = { ...this.#sign(request), idleTimeoutMs: SILENCE_MS };
    const stream = await http.stream(signed).catch(this.#explain);
    if (stream.status !== 200) {
      stream.close();
      throw this.#failureOf({ ...stream, body: "" });
    }
    return (async function* () {
      try {
        yield* stream.events();
      } catch (error) {
        if (!(error instanceof HttpError)) throw error;
      }
      await clock.wait(RETRY_MS);
    })();
  }

  /** Repeats an attempt until it is answered, so that a game outlasts a restart of the server. */
  async persist<T>(attempt: (isRetry: boolean) => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await attempt(tries > 0);
      } catch (error) {
        if (!(error instanceof Unanswered) || tries === RETRIES) throw error;
        if (tries === 0) this.world.terminal.writeError(`${error.message} Trying again...`);
        await this.world.clock.wait(RETRY_MS);
      }
    }
  }

  #sign({ url, headers, ...request }: HttpRequest): HttpRequest {
    const authorization = this.token && { authorization: `Bearer ${this.token}` };
    return { ...request, url: this.url + url, headers: { ...headers, ...authorization } };
  }

  #failureOf({ status, body }: HttpResponse): Failure {
    if (status >= 502) return new Unanswered(`${this.url} is not available (HTTP ${status}).`);
    const refusal = problem.safeParse(parseJson(body));
    if (refusal.success) return new Refused(refusal.data.code, refusal.data.detail);
    return new Failure(`${this.url} is not a Battleship server (HTTP ${status}).`);
  }

  readonly #explain = (error: unknown): never => {
    if (!(error instanceof HttpError)) throw error;
    if (error.code === "invalid-request") throw new Failure(error.message, 2);
    throw new Unanswered(`No answer from ${this.url}. Is the server running?`);
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
