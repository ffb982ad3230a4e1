import type { Incoming } from "./transport";

type Filter = ReadableWritablePair<Uint8Array, Uint8Array>;

/** A response as it would cross a network, which holds the body to its `content-length`. */
export function framed({ status, headers, body }: Incoming): Incoming {
  const length = headers.get("content-length");
  if (length === null) return { status, headers, body };
  // Fetch cannot read such a response at all.
  if (!/^\d+$/.test(length)) return Response.error();
  const bytes = body ?? new Blob().stream();
  return { status, headers, body: bytes.pipeThrough(exactly(Number(length))) };
}

/** A response with its `content-encoding` undone, as `fetch` gives it. */
export function decompressed({ status, headers, body }: Incoming): Incoming {
  const codings = headers.get("content-encoding")?.toLowerCase().split(",") ?? [];
  const decoders = codings.map((coding) => decoderOf(coding.trim().replace("x-gzip", "gzip")));
  // If fetch does not know one of the encodings, it decodes none of them.
  if (!body || !decoders.every((make) => make !== undefined)) return { status, headers, body };
  const plain = decoders.reduceRight((bytes, make) => bytes.pipeThrough(make() as Filter), body);
  return { status, headers, body: plain };
}

function decoderOf(coding: string): (() => unknown) | undefined {
  // Importing the module would tie this entry to Node.
  const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");
  if (!zlib) {
    const known = coding === "gzip" || coding === "deflate";
    return known ? () => new DecompressionStream(coding) : undefined;
  }
  // Node's fetch gives what it can of a body that is cut short.
  const { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH } = zlib.constants;
  const create = new Map([
    ["gzip", () => zlib.createGunzip({ finishFlush: Z_SYNC_FLUSH })],
    ["deflate", () => zlib.createInflate({ finishFlush: Z_SYNC_FLUSH })],
    ["br", () => zlib.createBrotliDecompress({ finishFlush: BROTLI_OPERATION_FLUSH })],
  ]).get(coding);
  return create && (() => process.getBuiltinModule("node:stream").Duplex.toWeb(create()));
}

function exactly(length: number): Filter {
  let left = length;
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      stream.enqueue(bytes.subarray(0, left));
      left -= bytes.length;
      if (left <= 0) stream.terminate();
    },
    flush(stream) {
      if (left !== 0) stream.error(new TypeError("The body is shorter than its content-length."));
    },
  });
}
