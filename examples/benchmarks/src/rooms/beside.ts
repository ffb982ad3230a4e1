import type { Report } from "../report.js";
import type { Engine } from "./engines.js";
import { ourTable, relayTable, scripts, theirTable, type Script } from "./players.js";
import { startServer, type Usage } from "./server-process.js";

const GAMES_AT_ONCE = 50;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 2;

/** What a server process uses for a move, its share of connecting and starting included. */
async function measure(engine: Engine, games: readonly Script[]): Promise<Usage> {
  const { port, connect, usagePer, stop } = await startServer(engine);

  async function playWhole(script: Script) {
    const table = await (engine === "ours"
      ? ourTable(connect)
      : engine === "relay"
        ? relayTable(connect)
        : theirTable(port));
    for (const move of script) await table.play(move);
    if (table.isOver?.() === false) throw new Error(`A game did not end on ${engine}.`);
    table.leave();
  }
  async function playRounds(rounds: number) {
    for (let round = 0; round < rounds; round++) await Promise.all(games.map(playWhole));
  }

  try {
    await playRounds(WARM_UP_ROUNDS);
    return await usagePer(ROUNDS * games.flat().length, () => playRounds(ROUNDS));
  } finally {
    stop();
  }
}

export async function besideBoardgameIo(report: Report): Promise<void> {
  const games = scripts(GAMES_AT_ONCE);
  const ours = await measure("ours", games);
  const theirs = await measure("boardgame.io", games);
  const compared = (key: keyof Usage) =>
    `${(ours[key] / theirs[key]).toFixed(2)}, with ${ours[key].toFixed(0)} ${key} a move against ${theirs[key].toFixed(0)}`;

  report.figure("processor time", compared("microseconds"));
  report.target("bytes", compared("bytes"), "0.5", ours.bytes <= theirs.bytes / 2);
  const { microseconds: floor } = await measure("relay", games);
  const times = ours.microseconds / floor;
  const figure = `${times.toFixed(1)}, with ${floor.toFixed(0)} microseconds for the relay`;
  report.target("processor time, against a bare relay", figure, "6", times <= 6);
}
