import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the page works under any path.
  base: "./",
  build: { outDir: "dist/page", assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
