import { entriesOf, publishedPackages } from "./packages.js";

/** @import { Options } from "tsup" */

/**
 * A program imports the built packages, as a user's does. Left alone, tsup would follow the
 * tsconfig's `paths` and bundle their source.
 * @type {NonNullable<Options["esbuildPlugins"]>[number]}
 */
const builtPackages = {
  name: "built-packages",
  setup(build) {
    const names = publishedPackages().map(({ name }) => name);
    const filter = new RegExp(`^(${names.join("|")})(/|$)`);
    build.onResolve({ filter }, () => ({ external: true }));
  },
};

/**
 * A published package: ESM, CommonJS and declarations for each entry that it exports.
 * @returns {Options}
 */
export function library() {
  return {
    entry: entriesOf("."),
    format: ["esm", "cjs"],
    target: "es2022",
    platform: "neutral",
    external: [/^node:/],
    removeNodeProtocol: false,
    noExternal: [/^game-rules-core/],
    splitting: true,
    // Checking is the `typecheck` task's job.
    dts: { compilerOptions: { noCheck: true } },
    clean: true,
  };
}

/**
 * A program that runs as `node dist/main.js`.
 * @param {string[] | Record<string, string>} entry
 * @returns {Options}
 */
export function program(entry = ["src/main.ts"]) {
  return {
    entry,
    format: ["esm"],
    target: "node20",
    removeNodeProtocol: false,
    clean: true,
    esbuildPlugins: [builtPackages],
  };
}
