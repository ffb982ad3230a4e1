import { once } from "node:events";
import { isIPv6, type AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { secureHeaders } from "hono/secure-headers";
import type { Clock, FileSystem, Log, Process, Terminal } from "nullables/node";
import { suggestionsTag } from "../suggestion.js";
import { parseConfig } from "./config.js";
import { byMail, toOutbox } from "./delivery.js";
import { Mailer } from "./mailer.js";
import { suggestionRoutes } from "./suggestions.js";

const USAGE = `Usage: npm start -- trumps-web
Serves the game. Its settings are environment variables:
  HOST, PORT    where to listen (127.0.0.1, 5180)
  SMTP_URL      the mail server for suggestions, as smtp://user:password@host:587
  OWNER_EMAIL   who gets them
  MAIL_FROM     their sender (OWNER_EMAIL)
  OUTBOX_FILE   where they go without SMTP_URL (outbox.jsonl in the example's folder)`;

interface World {
  readonly program: Process;
  readonly terminal: Terminal;
  readonly files: FileSystem;
  readonly clock: Clock;
  readonly log: Log;
  readonly pageFolder: string;
  /** What the build had to say about the themes folder and the settings. */
  readonly notesFile: string;
  readonly defaultOutbox: string;
}

export async function run(world: World): Promise<void> {
  const { program, terminal, files, clock, log, pageFolder } = world;
  const fail = (code: number, message: string) => {
    terminal.writeError(message);
    program.setExitCode(code);
  };
  if (program.args.includes("--help")) return terminal.writeLine(USAGE);
  if (program.args.length > 0) return fail(2, `There are no arguments.\n${USAGE}`);
  const config = parseConfig(program.env);
  if (!config.ok) return fail(2, config.error);

  const { HOST, PORT, SMTP_URL, OWNER_EMAIL, MAIL_FROM, OUTBOX_FILE } = config.value;
  const delivery =
    SMTP_URL && OWNER_EMAIL
      ? byMail(Mailer.create(SMTP_URL), OWNER_EMAIL, MAIL_FROM)
      : toOutbox(files, clock, OUTBOX_FILE ?? world.defaultOutbox);

  const app = new Hono()
    .use(secureHeaders({ strictTransportSecurity: false }), compress())
    .route("/", suggestionRoutes(delivery, clock, log))
    .on("GET", ["/", "/index.html"], async (context) => {
      const page = await files.readText(join(pageFolder, "index.html"));
      context.header("cache-control", "no-cache");
      return context.html(page.replace(suggestionsTag("mailto"), suggestionsTag("server")));
    })
    .use(serveStatic({ root: pageFolder }));

  const server = serve({ fetch: app.fetch, hostname: HOST, port: PORT });
  try {
    await once(server, "listening");
  } catch (error) {
    return fail(1, `Cannot listen: ${(error as Error).message}. Set another HOST or PORT.`);
  }
  const { port } = server.address() as AddressInfo;
  const notes = (await files.readText(world.notesFile)).trim();
  if (notes) terminal.writeError(notes);
  terminal.writeLine(`Trumps is at http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${port}/`);
  terminal.writeLine(delivery.description);

  // A suggestion on its way is finished first. A second signal ends the program at once.
  const handlers = (["SIGINT", "SIGTERM"] as const).map((signal) =>
    program.onSignal(signal, () => {
      handlers.forEach((remove) => remove());
      server.close();
    }),
  );
}
