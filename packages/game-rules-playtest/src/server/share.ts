// One room for friends, on a port of its own. That port has the guests' page and the room, and no
// way to the author's page, the state or a file. Its chance is cryptographic, whatever the table's seed.
import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { BlockList } from "node:net";
import { networkInterfaces } from "node:os";
import { loadMatch, saveMatch, unwrap } from "game-rules-core";
import { createClient } from "game-rules-rooms/client";
import { createHost, memoryStore } from "game-rules-rooms/host";
import { Clock, Ids, Random } from "nullables/node";
import { WebSocketServer } from "nullables/ws";
import { explain, loadRules, type Build } from "../rules/load.js";
import type { Referee } from "../rules/referee.js";
import { openThread } from "../rules/thread.js";
import type { SharedSetup, Sharing, SharedView } from "../table/types.js";
import { listen, sendPage } from "./http.js";
import { sharedRulebook, type SharedRules } from "./shared-rulebook.js";

export type Share = Awaited<ReturnType<typeof createShare>>;

const nearby = new BlockList();
// Loopback, the private and link-local ranges, and the range that VPNs such as Tailscale use.
for (const range of "127.0/8 10.0/8 172.16/12 192.168/16 169.254/16 100.64/10".split(" ")) {
  const [start, bits] = range.split("/");
  nearby.addSubnet(`${start}.0.0`, Number(bits));
}
export const isNearby = (address = "") => nearby.check(address);

/** Home networks come first, since the others are often those of containers. */
function ownAddresses(): string[] {
  const found = Object.values(networkInterfaces())
    .flatMap((own) => own ?? [])
    .filter(({ internal, address }) => !internal && isNearby(address))
    .map(({ address }) => address);
  const rank = (address: string) => ["10", "192"].indexOf(address.split(".")[0]);
  return found.sort((a, b) => rank(b) - rank(a));
}

export async function createShare(build: Build, tell: (news: Partial<Sharing>) => void) {
  const botsOf = () => openThread<Referee>("worker.js", build, { who: "A bot", seconds: 10 });
  const rules: SharedRules = { newest: (await loadRules(build)).rulebook, byMatch: [] };
  const rulebook = sharedRulebook(rules);
  const [clock, ids, store] = [Clock.create(), Ids.create(), memoryStore()];
  const sockets = WebSocketServer.create({ path: "/rooms", maxMessageBytes: 65_536 });
  let [bots, room] = [botsOf(), ""];

  const startHost = () =>
    createHost({
      rulebooks: [rulebook],
      store,
      clock,
      ids,
      random: Random.create(),
      botPaceMs: 700,
      allow: (request) =>
        room && !request.room ? { code: "invalid", message: "There is only one room." } : undefined,
      runBot: ({ level, seat, view }) =>
        bots.call("think", level, seat, view as SharedView, randomInt(2 ** 47)),
      log: { error: (what, { cause }) => tell({ problem: `${what}: ${explain(cause, build)}` }) },
    });
  let host = startHost();
  const follow = () =>
    host.subscribe(room, (now) =>
      tell({ names: now?.members.map(({ name }) => name) ?? [], hasMatch: Boolean(now?.match) }),
    );

  return {
    async open(options: unknown, wantedPort: number): Promise<Sharing> {
      rules.options = options;
      const opener = createClient({ connect: host.connect, clock, ids });
      room = unwrap(await opener.open({ game: rulebook.name, name: "Author", rematch: "any" }));
      const { token } = opener.getSnapshot();
      opener.close();
      follow();

      const server = createServer((request, response) => {
        sendPage("guest", request.url ?? "", response).catch(() => response.destroy());
      });
      server.on("connection", (socket) => isNearby(socket.remoteAddress) || socket.destroy());
      sockets.onConnection((connection) => host.accept(connection));
      sockets.attach(server);
      const { port } = await listen(server, "0.0.0.0", wantedPort);
      const linkAt = (address: string) => `http://${address}:${port}/#${room}`;
      const [links, local] = [ownAddresses().map(linkAt), linkAt("127.0.0.1")];
      const sharing = { links, ownLink: `${local}.${token}`, names: ["Author"], hasMatch: false };
      const problem = "This computer is on no local network, so the link works only on it.";
      return links.length > 0 ? sharing : { ...sharing, links: [local], problem };
    },

    setOptions: (options: unknown) => void (rules.options = options),

    /** The match so far, as the author's own rules would have saved it. */
    async save() {
      const { match } = (await host.read(room)) ?? {};
      if (!match) throw new Error("Your friends have not begun a game.");
      const { setup } = match.game.setup as SharedSetup;
      return { ...saveMatch(match), setup, rulesVersion: rules.newest.create(setup).version };
    },

    /** Replays a match that is under way by the new rules, or says why it stays under the old. */
    async reload(next: Build): Promise<string | undefined> {
      rules.newest = (await loadRules(next)).rulebook;
      bots.close();
      build = next;
      bots = botsOf();
      const { match } = (await host.read(room)) ?? {};
      await host.close();
      try {
        if (!match || match.turn.kind === "over") return undefined;
        const trial = { newest: rules.newest, byMatch: rules.byMatch.map(() => rules.newest) };
        unwrap(loadMatch(saveMatch(match), sharedRulebook(trial)));
        rules.byMatch[(match.game.setup as SharedSetup).match] = rules.newest;
        return undefined;
      } catch (error) {
        return `Friends finish their game under the earlier rules. ${explain(error, build)}`;
      } finally {
        host = startHost();
        follow();
      }
    },
  };
}
