import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recordBuilds, removeOutdatedBuilds } from "../bin/outdated-builds.js";
import { scratchFolder } from "../testing/scratch.js";

const built = () => ({ folder: scratchFolder({ "dist/page/photo.png": "" }), hash: "a" });

function isKept(build) {
  removeOutdatedBuilds([build]);
  return existsSync(join(build.folder, "dist/page/photo.png"));
}

test("a build is kept until its inputs change", () => {
  const build = built();
  recordBuilds([build]);
  expect(isKept(build)).toBe(true);
  expect(isKept({ ...build, hash: "b" })).toBe(false);
});

test("a build made by hand is removed", () => {
  expect(isKept(built())).toBe(false);
  const build = built();
  recordBuilds([build]);
  writeFileSync(join(build.folder, "dist/page/other.png"), "");
  expect(isKept(build)).toBe(false);
});
