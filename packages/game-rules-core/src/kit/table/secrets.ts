// Dice under a cup and sealed choices: values that only their owner sees, until they are revealed.
import { copyJson, sameJson } from "../../contract/json.js";
import { refuse } from "../../contract/result.js";
import type { AnyAction } from "../../define/forms.js";
import { checkList, reject, type Guard } from "../guards.js";
import { pick, range, replaceAt } from "../lists.js";
import type { Layout } from "./layout.js";
import type { ChanceRules, Pieces } from "./pieces.js";
import { MAX_DICE, type BySeat, type RollTask } from "./step.js";
import type { HiddenValues, SecretEvent, SecretTallied } from "./types.js";

/** Chance's action. */
export interface Roll<Value = unknown> {
  /** Tells it from other actions. */
  readonly type: "random-roll";
  /** What each seat's dice show. */
  readonly faces: readonly (readonly Value[])[];
}

export const MAX_SEATS = 1000;
const MAX_LISTED = 10_000;

export const wordsFor = (value: unknown) =>
  typeof value === "string" ? value : JSON.stringify(value);

const listed = (values: readonly unknown[]) => values.map(wordsFor).join(" ");

const phrases = {
  "secret-rolled": ({ seat, values }: SecretEvent, names: readonly string[]) =>
    `${names[seat]} rolls ${values[0] === null ? "in secret" : listed(values)}.`,
  "secret-sealed": ({ seat, values }: SecretEvent, names: readonly string[]) =>
    `${names[seat]} chooses ${values[0] === null ? "in secret" : listed(values)}.`,
  "secret-revealed": ({ seat, values }: SecretEvent, names: readonly string[]) =>
    `${names[seat]} shows ${listed(values)}.`,
  "secret-tallied": ({ secret, values }: SecretTallied) =>
    `The ${secret} comes to ${listed(values)}.`,
};

export function secretPieces({ secrets }: Layout): Pieces {
  const valuesOf = (secret: string) => secrets.get(secret) ?? [];
  const anyValue = [...secrets.values()].flat();
  const face: Guard<unknown> = (value, field) =>
    copyJson(anyValue.find((one) => sameJson(one, value))) ?? reject(field, "a die's face", value);
  const cup: Guard<unknown> = (value, field) => checkList(value, field, [0, MAX_DICE], face);

  const roll: ChanceRules = {
    form: { faces: (value, field) => checkList(value, field, [0, MAX_SEATS], cup) },
    sample: ({ secret, counts }: RollTask, _, random) => ({
      type: "random-roll",
      faces: counts.map((count) => range(count).map(() => pick(valuesOf(secret), random))),
    }),
    outcomes({ secret, counts }: RollTask) {
      const values = valuesOf(secret);
      if (values.length ** counts.reduce((sum, count) => sum + count) > MAX_LISTED)
        return undefined;
      const cups = counts.map((count) => combinations(range(count).map(() => values)));
      return combinations(cups).map((faces) => ({ action: { type: "random-roll", faces } }));
    },
    check({ secret, counts }: RollTask, _, { faces }: Roll) {
      const isFace = (face: unknown) => valuesOf(secret).some((one) => sameJson(one, face));
      const sizes = faces.map((cup) => cup.length);
      if (sameJson(counts, sizes) && faces.flat().every(isFace)) return undefined;
      return refuse("impossible-roll", `The seats must roll ${counts.join(", ")} of ${secret}.`);
    },
    play: ({ secret }: RollTask, step, { faces }: Roll) => step.rolled(secret, faces),
  };

  return {
    start({ state }) {
      for (const [secret] of secrets) state[secret] = range(state.known.seats).map(() => []);
    },
    view(state, view) {
      for (const [secret] of secrets) {
        view[secret] = (state[secret] as BySeat).map((values, seat) => ({
          size: values.length,
          values: seat === view.viewer ? values : [],
        }));
      }
    },
    sample(view, state, random) {
      for (const [secret, all] of secrets) {
        const limits = view.known.limits.filter((limit) => limit.secret === secret);
        const guess = (seat: number, at: number) =>
          pick(limits.find((it) => it.seat === seat && it.at === at)?.among ?? all, random);
        state[secret] = (view[secret] as HiddenValues<unknown>[]).map(({ size, values }, seat) =>
          seat === view.viewer ? values : range(size).map((at) => guess(seat, at)),
        );
      }
    },
    viewEvent: (event, viewer) =>
      isPrivate(event) && event.seat !== viewer
        ? { ...event, values: event.values.map(() => null) }
        : event,
    redraw(story, retell, random) {
      story.forEach(({ move, events, seen }, at) => {
        if (move.actor !== "chance") return;
        events.forEach((event, nth) => {
          if (!isPrivate(event) || event.type !== "secret-rolled" || event === seen[nth]) return;
          const moves = story.map(({ move }) => move);
          const own = event.values.map(() => pick(valuesOf(event.secret), random));
          const faces = replaceAt((moves[at].action as Roll).faces, event.seat, own);
          moves[at] = { actor: "chance", action: { type: "random-roll", faces } };
          story = retell(story, moves) ?? story;
        });
      });
      return story;
    },
    chances: secrets.size > 0 ? { "random-roll": roll } : {},
    phrases,
  };
}

const isPrivate = (event: AnyAction): event is SecretEvent =>
  event.type === "secret-rolled" || event.type === "secret-sealed";

/** Every way to take one item from each list. */
const combinations = (lists: BySeat): BySeat =>
  lists.reduce<BySeat>(
    (ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])),
    [[]],
  );
