import { posix } from "node:path";
import { scratchFolder } from "tooling/scratch";
import { expect, test } from "vitest";
import { libraries, pack, published, run } from "./commands.js";

test.each(published)("the tarball of %s passes publint and arethetypeswrong", async (name) => {
  const tarball = await pack(name, scratchFolder());
  await expect(run(".", "publint", "run", tarball, "--strict")).resolves.toBeDefined();
  if (libraries.includes(name)) {
    expect(await run(".", "attw", tarball, "--no-definitely-typed")).toContain("No problems found");
  }
  const files = await run(".", "tar", "-tzf", tarball);
  for (const file of ["README.md", "LICENSE"]) expect(files).toContain(`package/${file}`);

  const readme = await run(".", "tar", "-xzOf", tarball, "package/README.md");
  for (const [, link] of readme.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
    expect(files.split("\n"), "a link in the README").toContain(posix.join("package", link));
  }
});
