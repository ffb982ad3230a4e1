import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig } from "vitest/config";
import { forbidSkips } from "../testing/forbid-skips.js";
import { publishedPackages } from "./packages.js";

/** @import { ViteUserConfig } from "vitest/config" */

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Leads every import of a package to its source, as the tsconfig's `paths` do. */
export const sourceAliases = publishedPackages().flatMap(({ name, folder }) => [
  { find: new RegExp(`^${name}$`), replacement: join(folder, "src/index.ts") },
  { find: new RegExp(`^${name}/([\\w-]+)$`), replacement: join(folder, "src/$1/index.ts") },
]);

/** Slow tests run only when asked for: `vitest run .slow.test` for all, or one by its name. */
const wantsSlow = process.argv.slice(2).some((argument) => argument.includes("slow"));

/**
 * The tests of any package or example.
 * @param {ViteUserConfig} overrides
 */
export function tests(overrides = {}) {
  const base = defineConfig({
    resolve: { alias: sourceAliases },
    test: {
      include: ["{src,test}/**/*.test.{ts,tsx}"],
      exclude: wantsSlow ? [] : ["**/*.slow.test.*"],
      // No test mocks a module or a global, so a package's files can share their imports.
      isolate: false,
      globalSetup: [near("../testing/build-if-needed.js")],
      setupFiles: [near("../testing/seed-properties.js")],
      reporters: process.env.FORBID_SKIPS ? ["default", forbidSkips] : ["default"],
      // Only a guard against hangs: no test measures time.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  });
  return mergeConfig(base, overrides);
}
