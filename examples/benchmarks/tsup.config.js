import { program } from "tooling/tsup";

// Development dependencies would otherwise be bundled.
export default {
  ...program(["src/main.ts", "src/server/bare.ts", "src/rooms/serve.ts"]),
  external: ["boardgame.io", "esbuild", "tinybench"],
};
