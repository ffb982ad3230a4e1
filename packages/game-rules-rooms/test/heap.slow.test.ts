// The child process imports each package's dist.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const program = `
  import { battleship } from "battleship-rules/rulebook";
  import { createHost, memoryStore } from "game-rules-rooms/host";
  import { Clock, Ids, Random } from "nullables";

  const services = { clock: Clock.createNull(), ids: Ids.create(), random: Random.create() };
  const options = { rulebooks: [battleship], store: memoryStore(), ...services };
  const host = createHost(options);
  const fleet = [{ name: "Raft", length: 1, count: 200 }];
  const rules = { ...battleship.setupFor(["a", "b"]).value, width: 26, height: 26, fleet, touching: "any" };
  const opened = await host.submit("sea", [
    { type: "open", id: "sea", person: "ann", name: "Ann", game: "battleship", options: { rules } },
    { type: "join", person: "bo", name: "Bo" },
    { type: "start", person: "ann" },
  ]);
  if (!opened.ok) throw new Error(opened.error.message);

  const raftAt = (_, n) => ({ at: { x: n % 26, y: Math.floor(n / 26) }, length: 1, direction: "down" });
  const actions = [{ type: "deploy", ships: Array.from({ length: 199 }, raftAt) }, { type: "clear" }];
  for (const person of ["ann", "bo"]) {
    let answer = opened;
    for (let count = 0; answer.ok; count++) {
      answer = await host.submit("sea", [{ type: "move", person, action: actions[count % 2] }]);
    }
    console.log(answer.error.code);
  }
  const { match } = await createHost(options).read("sea");
  console.log(match.revision > 500);`;

test("a room in which both players have stored all that they may loads in a heap of 256 MB", () => {
  const flags = ["--max-old-space-size=256", "--input-type=module", "--eval", program];
  expect(execFileSync(process.execPath, flags, { encoding: "utf8" })).toBe(
    "too-many-moves\ntoo-many-moves\ntrue\n",
  );
});
