import { defineConfig } from "tsup";

// The core, rooms and nullables are bundled from their source, so that the tarball installs alone.
export default defineConfig([
  {
    entry: ["src/main.ts"],
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
  },
]);
