import { defineConfig } from "tsup";

// The core, rooms and nullables are bundled from their source, so that the tarball installs alone.
export default defineConfig([
  {
    entry: {
      main: "src/main.ts",
      worker: "src/rules/worker.ts",
      "share-worker": "src/server/share-worker.ts",
    },
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    clean: ["!page/**"],
  },
  {
    entry: ["src/page/author.tsx", "src/page/guest.tsx"],
    outDir: "dist/page",
    format: "esm",
    platform: "browser",
    target: "es2022",
    noExternal: [/./],
    splitting: false,
    minify: true,
  },
]);
