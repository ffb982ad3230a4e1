// The author's own page. It shows every secret, so it answers this computer alone.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { ok, refuse, type SimulationReport } from "game-rules-core";
import { printable, type Terminal } from "nullables/node";
import type { Flags } from "../flags.js";
import type { Build } from "../rules/load.js";
import type { Referee } from "../rules/referee.js";
import { openThread, type Thread } from "../rules/thread.js";
import { savePosition, testOfPosition } from "../table/saving.js";
import type { Table } from "../table/table.js";
import type { Command, PageState, Sharing, Simulation } from "../table/types.js";
import { listen, sendPage } from "./http.js";
import type { Share } from "./share.js";

/** Another site can aim a browser at loopback, but not with loopback's name as both host and origin. */
const isOwnPage = ({ headers: { host = "", origin } }: IncomingMessage) =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
  (origin ?? `http://${host}`) === `http://${host}`;

export async function serveAuthor(table: Table, build: Build, flags: Flags, terminal: Terminal) {
  const pages = new Set<ServerResponse>();
  let simulation: Simulation | undefined;
  let simulator: Thread<Referee> | undefined;
  let sharing: Sharing | undefined;

  function update(page: ServerResponse): void {
    // A page that is behind gets only the newest state, once it has caught up.
    if (page.writableNeedDrain) return void behind.add(page);
    const { moves, ...rest } = table.state;
    const state: PageState = { table: { ...rest, length: moves.length }, simulation, sharing };
    page.write(`data: ${JSON.stringify(state)}\n\n`);
  }
  const behind = new WeakSet<ServerResponse>();
  const publish = () => pages.forEach(update);
  table.changes.subscribe(publish);

  function setSharing(change: Partial<Sharing>): void {
    sharing = { ...sharing, ...change } as Sharing;
    if (change.problem) terminal.writeError(printable(change.problem));
    publish();
  }
  const share = openThread<Share>("share-worker.js", build, {
    who: "The shared table",
    seconds: 30,
    onNews: setSharing,
    onCrash: ({ message }) => setSharing({ problem: `Sharing has stopped. ${message}` }),
  });

  function simulate(games: number, levels: readonly string[]): void {
    simulator?.close();
    const set = (change: Partial<Simulation>) => {
      if (simulator !== thread) return;
      simulation = { games, levels, isRunning: true, report: undefined, ...simulation, ...change };
      publish();
    };
    const onNews = (report?: SimulationReport) => report && set({ report });
    const thread = openThread<Referee>("worker.js", build, { who: "A game", seconds: 15, onNews });
    [simulator, simulation] = [thread, undefined];
    set({});
    thread
      .call("simulate", table.state.seating, levels, games)
      .then(
        (report) => set({ report, isRunning: false }),
        ({ message }: Error) => set({ problem: message, isRunning: false }),
      )
      .finally(() => thread.close());
  }

  function stopSimulating(problem?: string): void {
    simulator?.close();
    simulator = undefined;
    simulation &&= { ...simulation, isRunning: false, problem };
    publish();
  }

  async function perform(command: Command) {
    switch (command.type) {
      case "simulate":
        return ok(simulate(command.games, command.levels));
      case "stop":
        return ok(stopSimulating());
      case "save":
        return ok(`${JSON.stringify(savePosition(table.state))}\n`);
      case "test":
        return ok(testOfPosition(table.state, build.file));
      case "fetchShared":
        return table.run({ type: "open", saved: await share.call("save") });
      default: {
        const answer = await table.run(command);
        const isNew = answer.ok && command.type === "start";
        if (sharing && isNew) await share.call("setOptions", command.seating.options);
        return answer;
      }
    }
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!isOwnPage(request)) return response.writeHead(403).end("Forbidden");
    if (request.url === "/state") {
      response.writeHead(200, { "content-type": "text/event-stream" }).write("retry: 1000\n\n");
      response.on("drain", () => behind.delete(response) && update(response));
      pages.add(response.on("close", () => pages.delete(response)));
      return update(response);
    }
    if (request.method !== "POST") return sendPage("author", request.url ?? "", response);
    const result = await json(request)
      .then((command) => perform(command as Command))
      .catch(({ message }: Error) => refuse("failed", message));
    return response.setHeader("content-type", "application/json").end(JSON.stringify(result));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  const { address, port } = await listen(server, "127.0.0.1", 4747, flags.port);
  if (flags.share) setSharing(await share.call("open", flags.options, flags.port ? port + 1 : 0));
  await table.run({ type: "pace", pace: "steady" });

  const friends = sharing?.links.map((link) => `Friends join at ${link}\n`) ?? [];
  const name = printable(table.state.about.name);
  terminal.write(`Play ${name} at http://${address}:${port}/\n${friends.join("")}`);

  return {
    async reload(next: Build): Promise<void> {
      build = next;
      stopSimulating("These games were played before the file was last saved.");
      if (!sharing) return;
      const problem = await share.call("reload", build).catch(({ message }: Error) => message);
      setSharing({ problem });
    },
  };
}
