// Pig, for two. A player rolls one die as often as they dare, and holds to add the faces to their
// score. A 1 loses the turn's points and ends it. The first to the goal wins.
import { defineGame, defineRulebook } from "game-rules-core";

const FACES = [1, 2, 3, 4, 5, 6];

export function createPig({ goal } = { goal: 100 }) {
  return defineGame({
    name: "pig",
    setup: { goal },
    seats: 2,
    initial: { seat: 0, rolling: false, atStake: 0, scores: [0, 0] },
    turn({ seat, rolling, scores }) {
      const winner = scores.findIndex((score) => score >= goal);
      if (winner >= 0) return { kind: "over", winners: [winner], reason: "goal", scores };
      return rolling ? { kind: "chance" } : { kind: "players", seats: [seat] };
    },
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

export const pig = defineRulebook({
  game: createPig,
  seats: 2,
  options: { goal: { default: 100, min: 1, max: 1000 } },
});
