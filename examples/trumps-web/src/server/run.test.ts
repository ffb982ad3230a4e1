import { fileURLToPath } from "node:url";
import { Clock, FileSystem, Log, Process, Terminal } from "nullables/node";
import { expect, onTestFinished, test } from "vitest";
import { run } from "./run.js";

async function start(env = {}, args = []) {
  const program = Process.createNull({ env: { PORT: "0", ...env }, args });
  const terminal = Terminal.createNull();
  const [lines, errors] = [terminal.trackLines(), terminal.trackErrors()];
  onTestFinished(() => program.simulateSignal("SIGTERM"));
  await run({
    program,
    terminal,
    files: FileSystem.createNull({
      files: { "notes.txt": "themes/a.png: No card has this picture.\n" },
    }),
    clock: Clock.createNull(),
    log: Log.createNull(),
    pageFolder: fileURLToPath(new URL("../../public", import.meta.url)),
    notesFile: "notes.txt",
    defaultOutbox: "outbox.jsonl",
  });
  return { lines: lines.data, errors: errors.data.join("\n"), code: program.exitCode };
}

test("it listens on loopback, and says where suggestions go", async () => {
  expect((await start({ HOST: "", SMTP_URL: "" })).lines).toEqual([
    expect.stringMatching(/^Trumps is at http:\/\/127\.0\.0\.1:\d+\/$/),
    "SMTP_URL is not set, so suggestions are appended to outbox.jsonl",
  ]);
});

test("it repeats the build's notes", async () => {
  expect((await start()).errors).toBe("themes/a.png: No card has this picture.");
});

test.each([
  [{ PORT: "http" }, "PORT must be a whole number from 0 to 65535."],
  [{ PORT: "65536" }, "PORT must be a whole number from 0 to 65535."],
  [{ SMTP_URL: "smtp://me:secret@localhost" }, "OWNER_EMAIL must be set when SMTP_URL is."],
  [{ SMTP_URL: "me:secret@localhost", OWNER_EMAIL: "a@example.com" }, "SMTP_URL must be like"],
  [{ OWNER_EMAIL: "a@example.com, b@example.com" }, "OWNER_EMAIL must be one email address."],
])("%j is refused", async (env, message) => {
  const { errors, code, lines } = await start(env);
  expect(errors).toContain(message);
  expect(errors).not.toContain("secret");
  expect([code, lines]).toEqual([2, []]);
});

test("a port in use is named", async () => {
  const [, PORT] = /:(\d+)\//.exec((await start()).lines[0]);
  expect(await start({ PORT })).toMatchObject({ code: 1, errors: expect.stringContaining(PORT) });
});

test("it explains its settings, and takes no arguments", async () => {
  expect((await start({}, ["--help"])).lines.join()).toContain("OUTBOX_FILE");
  expect(await start({}, ["--port=1"])).toMatchObject({ code: 2, lines: [] });
});
