// Pig, for two. A player rolls one die as often as they dare, and holds to add the faces to their
// score. A 1 loses the turn's points and ends it. The first to the goal wins.
import { defineGame, loadMatch } from "game-rules-core";
import { attempt, checkInteger, checkRecord, oneOf } from "game-rules-core/kit";

const FACES = [1, 2, 3, 4, 5, 6];

/** A set-up may come from a file, so it is checked. */
function checkSetup(input: unknown) {
  const { goal = 100 } = checkRecord(input, "", ["goal"]);
  return { goal: checkInteger(goal, "goal", 1, 1000) };
}

export function createPig(options: { readonly goal?: number | undefined } = {}) {
  const setup = checkSetup(options);
  return defineGame({
    name: "pig",
    setup,
    seats: 2,
    initial: { seat: 0, rolling: false, atStake: 0, scores: [0, 0] },
    turn({ seat, rolling, scores }) {
      const winner = scores.findIndex((score) => score >= setup.goal);
      if (winner >= 0) return { kind: "over", winners: [winner], reason: "goal", scores };
      return rolling ? { kind: "chance" } : { kind: "players", seats: [seat] };
    },
    actions: { roll: {}, hold: {} },
    legalActions: () => [{ type: "roll" }, { type: "hold" }],
    play(state, { type }, seat) {
      if (type === "roll") return { state: { ...state, rolling: true }, events: [] };
      const scores = state.scores.with(seat, state.scores[seat] + state.atStake);
      return {
        state: { seat: 1 - seat, rolling: false, atStake: 0, scores },
        events: [{ type: "held", seat, points: state.atStake }],
      };
    },
    // A die is an action by chance, so the rules need no randomness of their own.
    chance: {
      actions: { die: { face: oneOf(FACES) } },
      outcomes: () => FACES.map((face) => ({ action: { type: "die", face } })),
      play({ seat, atStake, scores }, { face }) {
        const rolled = { type: "rolled", seat, face } as const;
        if (face > 1) {
          return {
            state: { seat, rolling: false, atStake: atStake + face, scores },
            events: [rolled],
          };
        }
        return {
          state: { seat: 1 - seat, rolling: false, atStake: 0, scores },
          events: [rolled, { type: "lost", seat, points: atStake }],
        };
      },
    },
    view: "public",
  });
}

export type PigGame = ReturnType<typeof createPig>;

export const loadPigMatch = (saved: unknown) =>
  loadMatch(saved, {
    name: "pig",
    parseSetup: (input) => attempt(() => checkSetup(input)),
    create: createPig,
  });
