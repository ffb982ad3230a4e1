import { ConfigurableResponses, type Responses } from "./configurable-responses";

/** The settings of {@link Ids.createNull}. */
export interface NulledIdsOptions {
  /** What `uuid` returns. By default it counts up from `00000000-0000-4000-8000-000000000001`. */
  readonly uuids?: Responses<string> | undefined;
  /** What `token` returns. By default it counts up from 1, padded to 64 digits. */
  readonly tokens?: Responses<string> | undefined;
}

/**
 * Unique identifiers and unguessable tokens.
 *
 * @example
 * ```ts
 * import { Ids } from "nullables";
 *
 * console.log(Ids.create().uuid()); // different every time
 * console.log(Ids.createNull().uuid()); // 00000000-0000-4000-8000-000000000001
 * ```
 */
export class Ids {
  readonly #uuid: () => string;
  readonly #token: () => string;

  /** Draws from the platform's cryptographic generator. */
  static create(): Ids {
    // Not crypto.randomUUID, which a page served over plain HTTP lacks.
    return new Ids(
      () => formatUuid(randomHex(32)),
      () => randomHex(64),
    );
  }

  /** Gives the scripted values, or else counts up in the real formats. */
  static createNull({ uuids, tokens }: NulledIdsOptions = {}): Ids {
    const nextUuid = counter(32);
    return new Ids(
      uuids === undefined ? () => formatUuid(nextUuid()) : scripted(uuids, "Ids (uuids)"),
      tokens === undefined ? counter(64) : scripted(tokens, "Ids (tokens)"),
    );
  }

  private constructor(uuid: () => string, token: () => string) {
    this.#uuid = uuid;
    this.#token = token;
  }

  /** A version 4 UUID, in lower case. */
  uuid(): string {
    return this.#uuid();
  }

  /** A secret of 256 bits, as 64 hexadecimal digits. */
  token(): string {
    return this.#token();
  }
}

function randomHex(digits: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(digits / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function formatUuid(hex: string): string {
  const variant = "89ab"[parseInt(hex[16], 16) % 4];
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-4$3-${variant}$4-`);
}

function counter(digits: number): () => string {
  let count = 0;
  return () => String(++count).padStart(digits, "0");
}

function scripted(values: Responses<string>, name: string): () => string {
  const script = ConfigurableResponses.create(values, name);
  return () => script.next();
}
