// A package's `prepack` and `postpack`: its README is packed without links that lead out of the tarball.
import { constants, copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { standaloneReadme } from "./standalone-readme.js";

const ORIGINAL = ".original-readme";

if (process.argv[2] === "restore") {
  renameSync(ORIGINAL, "README.md");
} else {
  // If a pack was interrupted, this fails rather than lose the original.
  copyFileSync("README.md", ORIGINAL, constants.COPYFILE_EXCL);
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync("README.md", standaloneReadme(readFileSync(ORIGINAL, "utf8"), manifest));
}
