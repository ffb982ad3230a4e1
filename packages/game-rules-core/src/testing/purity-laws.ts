import { seededRandom } from "../contract/random.js";
import { range } from "../kit/lists.js";
import { accepted, plainJson, same, viewersOf } from "./assertions.js";
import { throughJson } from "./json.js";
import { inspect, type Playout } from "./playout.js";

/** All that a game has to say about a state, and about the move that was made from that position. */
function answers({ game, history, events }: Playout, state: unknown, index: number) {
  const move = history.at(index);
  const viewers = viewersOf(game);
  const seenBy = (event: unknown) => viewers.map((to) => game.viewEvent(event, to) ?? null);
  return {
    turn: game.turn(state),
    view: viewers.map((viewer) => game.view(state, viewer)),
    viewEvent: events.at(index)?.map(seenBy) ?? [],
    legalActions: range(game.seats).map((seat) => game.legalActions(state, seat)),
    apply: move ? game.apply(state, move.actor, move.action) : null,
    refusal: move ? game.apply(state, game.seats, move.action) : null,
  };
}

export function rulesNeverThrow(playout: Playout): void {
  const { game, fault } = playout;
  inspect(playout, (state, index) => {
    answers(playout, state, index);
    game.chanceOutcomes(state);
    if (game.turn(state).kind === "chance") game.sampleChance(state, seededRandom(0));
  });
  if (fault?.cause !== undefined) throw fault;
}

export function everythingSurvivesJson(playout: Playout): void {
  const { game, history, events } = playout;
  const checkMove = (_: unknown, index: number) => {
    if (index === 0) return plainJson(game.setup, "setup");
    plainJson(history[index - 1].action, "action");
    plainJson(events[index - 1], "events");
  };
  inspect(playout, checkMove, range(history.length + 1));
  inspect(playout, (state, index) => {
    plainJson(state, "state");
    const direct = answers(playout, state, index);
    for (const [name, answer] of Object.entries(direct)) plainJson(answer, name);
    const copied = answers(playout, throughJson(state), index);
    same("A state and its copy through JSON give different answers", direct, copied);
  });
}

export function replayGivesTheSameGame(playout: Playout): void {
  const { game, history, states, events, inspected } = playout;
  const complaint = (what: string) =>
    `The rules must use no clock, counter or Math.random, but ${what} when replayed`;
  let [state] = states;
  const replay = (played: unknown, index: number) => {
    if (index > 0) {
      const transition = accepted(game, state, history[index - 1]);
      state = transition.state;
      same(complaint("the events differ"), events[index - 1], transition.events);
    }
    if (!inspected.includes(index)) return;
    same(complaint("the state differs"), played, state);
    const [first, second] = [played, state].map((one) => answers(playout, one, index));
    same(complaint("the answers differ"), first, second);
  };
  inspect(playout, replay, range(states.length));
}
