import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

const output = execFileSync(process.execPath, ["dist/main.js"], { encoding: "utf8" });

test("plays each game to its end", () => {
  expect(output).toMatch(
    /(pippo|pluto) wins![^]*sunk\.\s+Seat \d won the battle[^]*(Ann|Bo) wins\.[^]*Ann is caught/,
  );
});

test("says how to start every other example", () => {
  for (const name of readdirSync("..").filter((name) => name !== "tour")) {
    expect(output).toContain(`npm start -- ${name} `);
  }
});
