import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "tooling/scratch";
import { build } from "vite";
import { expect, test } from "vitest";
import { readSite, themeFolder } from "./plugin.js";

test("a picture is published whatever its name, and only while it is in the folder", async () => {
  const root = scratchFolder();
  symlinkSync(
    fileURLToPath(new URL("../../node_modules", import.meta.url)),
    join(root, "node_modules"),
  );
  mkdirSync(join(root, "themes"));
  writeFileSync(join(root, "settings.json"), '{ "ownerEmail": "ada@quill.family", "social": [] }');
  writeFileSync(
    join(root, "index.html"),
    '<script type="module">import * as all from "virtual:theme-folder"; console.log(all)</script>',
  );
  async function published() {
    const { value } = readSite(root);
    await build({ root, configFile: false, logLevel: "error", plugins: [themeFolder(value)] });
    return readdirSync(join(root, "dist"), { recursive: true }).filter((path) =>
      path.endsWith(".png"),
    );
  }

  const photo = join(root, "themes/puppy #1 100%.PNG");
  writeFileSync(photo, "a puppy");
  const [path] = await published();
  expect(path).toMatch(/^pictures.\w+\.png$/);
  expect(readFileSync(join(root, "dist", path), "utf8")).toBe("a puppy");
  rmSync(photo);
  expect(await published()).toEqual([]);
});
