type Bytes = ReadableStream<Uint8Array>;

/** A handler's body as `fetch` would give it: held to its `content-length`, then decompressed. */
export function receivedBody(body: Bytes, headers: Headers): Bytes {
  const length = headers.get("content-length");
  const sent = length === null ? body : body.pipeThrough(exactly(Number(length)));
  const codings = headers.get("content-encoding")?.toLowerCase().split(",") ?? [];
  const decoders = codings.map((coding) => DECODERS.get(coding.trim()));
  // With a coding that it does not know, fetch undoes none.
  if (!decoders.every((decoder) => decoder !== undefined)) return sent;
  return decoders.reduceRight((bytes, decoder) => bytes.pipeThrough(decoder() as Decoder), sent);
}

type Decoder = ReadableWritablePair<Uint8Array, Uint8Array>;

const DECODERS = /* @__PURE__ */ new Map<string, () => unknown>([
  ["gzip", () => new DecompressionStream("gzip")],
  ["x-gzip", () => new DecompressionStream("gzip")],
  ["deflate", () => new DecompressionStream("deflate")],
  ["br", brotli],
]);

/** Node 20's DecompressionStream has no Brotli, and an import would tie this entry to Node. */
function brotli(): unknown {
  const { Duplex } = process.getBuiltinModule("node:stream");
  return Duplex.toWeb(process.getBuiltinModule("node:zlib").createBrotliDecompress());
}

function exactly(length: number): Decoder {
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
