import { fileURLToPath } from "node:url";
import { sourceAliases, tests } from "tooling/vitest";
import { runnerImport } from "vite";

// A config is loaded without the aliases, and the plugin imports the packages.
const plugin = fileURLToPath(new URL("src/build/plugin.ts", import.meta.url));
const { module } = await runnerImport(plugin, { resolve: { alias: sourceAliases } });
const site = module.readSite(fileURLToPath(new URL(".", import.meta.url)));
if (!site.ok) throw new Error(site.error);

export default tests({
  plugins: [module.themeFolder(site.value)],
  // One browser at a time. A poll's timeout only guards against a hang.
  test: { fileParallelism: false, expect: { poll: { timeout: 60_000, interval: 20 } } },
});
