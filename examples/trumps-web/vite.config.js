import { mkdirSync, writeFileSync } from "node:fs";
import { defineConfig } from "vite";
import { readSite, themeFolder } from "./src/build/plugin.ts";

const site = readSite(".");
if (!site.ok) {
  console.error(site.error);
  process.exit(1);
}

// `npm start` hides a build that succeeds, so the server repeats these as it starts.
const notes = site.value.notes.map((note) => `${note}\n`).join("");
process.stderr.write(notes);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/notes.txt", notes);

export default defineConfig({
  // Relative addresses, so that the page works under any path.
  base: "./",
  plugins: [themeFolder(site.value)],
  build: {
    outDir: "dist/page",
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
