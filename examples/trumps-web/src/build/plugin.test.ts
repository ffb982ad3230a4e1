import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { readSite, themeFolder } from "./plugin.js";

test("a picture is published whatever its name, and only while it is in the folder", async () => {
  const root = mkdtempSync(join(tmpdir(), "trumps-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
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
    const { value } = await readSite(root);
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
