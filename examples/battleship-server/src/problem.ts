/** Every code that a problem document can carry, with its HTTP status. */
export const STATUS_OF = {
  "malformed-json": 400,
  "invalid-request": 400,
  "malformed-action": 400,
  "token-required": 401,
  "unknown-token": 401,
  "not-a-player": 403,
  "unknown-route": 404,
  "unknown-game": 404,
  "unknown-player": 404,
  "method-not-allowed": 405,
  "already-seated": 409,
  "game-full": 409,
  "game-busy": 409,
  "game-over": 409,
  "wrong-phase": 409,
  "not-your-turn": 409,
  "fleet-complete": 409,
  "already-fired": 409,
  "too-many-moves": 409,
  "stale-revision": 412,
  "body-too-large": 413,
  "unsupported-media-type": 415,
  "off-board": 422,
  "ship-not-in-fleet": 422,
  "ship-off-board": 422,
  "ships-overlap": 422,
  "ships-touch": 422,
  "internal-error": 500,
  "database-unavailable": 503,
} as const;

export type ProblemCode = keyof typeof STATUS_OF;

export const isProblemCode = (code: string): code is ProblemCode => Object.hasOwn(STATUS_OF, code);

/** Why a request was not done. All of it is shown to the requester. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}
