// What only a real disk has: other readers, permissions, links, pipes and limits.
import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import { scratchFolder } from "tooling/scratch";
import { FileSystem } from "./index";

const disk = FileSystem.create();
let folder, file;

beforeEach(() => {
  folder = scratchFolder();
  file = join(folder, "file");
  fs.writeFileSync(file, "old");
});

/** The code of the error from writing 1 MB to `file`, as an ordinary user in a child process. */
function failureOfWriteInChild(shellSetUp) {
  const script = `
    import { FileSystem } from "${new URL("../../dist/node.js", import.meta.url)}";
    if (process.getuid() === 0) process.setuid(65534);
    await FileSystem.create().writeText("file", "x".repeat(1e6)).catch((e) => console.log(e.code));`;
  const command = `chmod 777 . && ${shellSetUp} && exec "$0" --input-type=module -e "$1"`;
  const options = { cwd: folder, encoding: "utf8" };
  return execFileSync("sh", ["-c", command, process.execPath, script], options).trim();
}

/** The sizes that a reader sees while `file` is written. */
async function sizesSeenDuring(write) {
  const sizes = new Set();
  let done = false;
  const writing = write(file, "x".repeat(4_000_000)).finally(() => (done = true));
  for (; !done; await setImmediate()) sizes.add(fs.statSync(file).size);
  await writing;
  return [...sizes].filter((size) => size !== 3 && size !== 4_000_000);
}

test("a reader never sees a part of a file, as it does with a plain write", async () => {
  expect(await sizesSeenDuring((path, text) => disk.writeText(path, text))).toEqual([]);
  expect(await sizesSeenDuring(fs.promises.writeFile)).not.toEqual([]);
});

test.each([
  ["too-large", "chmod 666 file && ulimit -f 8"],
  ["permission-denied", "chmod 444 file"],
])("a write that fails with %s leaves the old text and no draft", (code, shellSetUp) => {
  expect(failureOfWriteInChild(shellSetUp)).toBe(code);
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["file"], "old"]);
});

test.each([0o600, 0o777])("a replaced file keeps its permissions, %i", async (mode) => {
  fs.chmodSync(file, mode);
  await disk.writeText(file, "new");
  expect(fs.statSync(file).mode & 0o777).toBe(mode);
});

test("a link stays a link", async () => {
  const link = join(folder, "link");
  fs.symlinkSync(file, link);
  await disk.writeText(link, "new");
  expect([fs.readlinkSync(link), fs.readFileSync(file, "utf8")]).toEqual([file, "new"]);
});

test.each(["writeText", "appendText"])(
  "%s follows links to a file not there yet",
  async (write) => {
    fs.symlinkSync("second", join(folder, "first"));
    fs.symlinkSync("new/target", join(folder, "second"));
    await disk[write](join(folder, "first"), "a");
    expect(fs.readlinkSync(join(folder, "first"))).toBe("second");
    expect(fs.readFileSync(join(folder, "new/target"), "utf8")).toBe("a");
  },
);

test("a loop of links is an invalid path", async () => {
  const loop = join(folder, "loop");
  fs.symlinkSync("loop", loop);
  await expect(disk.writeText(loop, "a")).rejects.toMatchObject({ code: "invalid-path" });
});

test("any path through links leads to the file that Node reads", async () => {
  // Three deep, so that no `..` leaves the temporary folder.
  const start = join(folder, "1/2/3");
  fs.mkdirSync(join(start, "a/b"), { recursive: true });
  fs.symlinkSync("a/b", join(start, "link"));
  fs.symlinkSync("../f", join(start, "a/b/up"));
  for (const place of ["f", "a/f", "a/b/f"]) fs.writeFileSync(join(start, place), place);
  const steps = fc.array(fc.constantFrom("link", "..", "a", "f", ""), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      steps,
      fc.constantFrom("f", "up", "f/"),
      fc.uuid(),
      async (names, last, text) => {
        const path = [start, ...names, last].join("/");
        const byNode = () => fs.promises.readFile(path, "utf8").catch(({ code }) => code);
        expect(await disk.readText(path).catch(({ cause }) => cause.code)).toBe(await byNode());
        if (!fs.existsSync(path)) return;
        await disk.writeText(path, text);
        expect(await byNode()).toBe(text);
      },
    ),
    { examples: [[["link", ".."], "f", "new"]] },
  );
});

test.each([
  [">>", "old 1 2 3 4"],
  [">", " 1 2 3 4"],
])("/dev/stdout under %s takes its turn in the file", (redirect, expected) => {
  const script = `
    import { FileSystem } from "${new URL("../../dist/node.js", import.meta.url)}";
    process.stdout.write(" 1");
    await FileSystem.create().writeText("/dev/stdout", " 2");
    await FileSystem.create().appendText("/dev/fd/1", " 3");
    process.stdout.write(" 4");`;
  const command = `"$0" --input-type=module -e "$1" ${redirect} file`;
  execFileSync("sh", ["-c", command, process.execPath, script], { cwd: folder });
  expect(fs.readFileSync(file, "utf8")).toBe(expected);
});

test("removing a link leaves its target, and works when the target is gone", async () => {
  for (const target of [file, folder, join(folder, "absent")]) {
    fs.symlinkSync(target, join(folder, "link"));
    await disk.remove(join(folder, "link"));
    expect(fs.readdirSync(folder)).toEqual(["file"]);
  }
});

test("a pipe is written into, not replaced", async () => {
  const pipe = join(folder, "pipe");
  execFileSync("mkfifo", [pipe]);
  const [text] = await Promise.all([FileSystem.create().readText(pipe), disk.writeText(pipe, "a")]);
  expect([text, fs.statSync(pipe).isFIFO()]).toEqual(["a", true]);
});

test("a huge file is refused without being read", async () => {
  fs.truncateSync(file, 2 ** 36);
  await expect(disk.readText(file, { maxBytes: 10 })).rejects.toMatchObject({ code: "too-large" });
});

test("any other failure is io, with the system's error as its cause", async () => {
  const socket = createServer().listen(join(folder, "socket"));
  await once(socket, "listening");
  const error = await disk.readText(join(folder, "socket")).catch((thrown) => thrown);
  socket.close();
  expect(error).toMatchObject({ code: "io", cause: { syscall: "open" } });
});
