import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tooling/scratch";
import { expect, test } from "vitest";
import { apiReporter, entriesOf } from "../src/api-report.js";
import { root } from "../src/workspace.js";

const reports = join(import.meta.dirname, "../api");
const fileOf = ({ name }) => `${name.replace("/", ".")}.md`;
const entries = entriesOf(root);
const reportOn = apiReporter(entries);

for (const entry of entries) {
  test(`${entry.name} is as recorded (if the change is meant, run api:update)`, async () => {
    await expect(reportOn(entry)).toMatchFileSnapshot(join(reports, fileOf(entry)));
  });
}

test("no recorded entry has gone", () => {
  expect(entries.map(fileOf)).toEqual(expect.arrayContaining(readdirSync(reports)));
});

test("a report changes with a type that is not exported, and not with a comment", () => {
  const folder = scratchFolder({ "package.json": '{ "name": "dice" }' });
  const variants = ["face: number", "/** On top. */ face: number", "face: string"].map(
    (member, index) => {
      const types = join(folder, `${index}.d.ts`);
      writeFileSync(
        types,
        `interface Die {\n${member};\n}\ndeclare function roll(): Die;\nexport { roll };`,
      );
      return { name: "dice", folder, types };
    },
  );
  const [plain, commented, changed] = variants.map(apiReporter(variants));
  expect(commented).toBe(plain);
  expect(changed).not.toBe(plain);
});
