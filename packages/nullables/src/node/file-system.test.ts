import fc from "fast-check";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "tooling/scratch";
import { FileSystem, FileSystemError, ResponsesExhaustedError } from "./index";

function real(files = {}) {
  const folder = scratchFolder();
  const at = (path) => `${folder}/${path}`;
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
  return { disk: FileSystem.create(), at };
}

function nulled(files = {}) {
  return { disk: FileSystem.createNull({ files }), at: (path) => path };
}

describe.each([
  ["real", real],
  ["nulled", nulled],
])("FileSystem, %s", (_twin, setUp) => {
  test("keeps what is written, appended and removed, and tracks it", async () => {
    const { disk, at } = setUp();
    const writes = disk.trackWrites();
    await disk.writeText(at("a/b/old.txt"), "gone");
    await disk.appendText(at("a/c/log.txt"), "é\r\n");
    await disk.appendText(at("a/c/log.txt"), "🦢");
    await disk.remove(at("a/b/old.txt"));
    expect(await disk.readText(at("a/c/log.txt"))).toBe("é\r\n🦢");
    expect(await disk.list(at("a"))).toEqual(["b", "c"]);
    expect(await disk.list(at("a/b"))).toEqual([]);
    expect([await disk.exists(at("a/b")), await disk.exists(at("a/b/old.txt"))]).toEqual([
      true,
      false,
    ]);
    expect(writes.data).toEqual([
      { type: "write", path: at("a/b/old.txt"), text: "gone" },
      { type: "append", path: at("a/c/log.txt"), text: "é\r\n" },
      { type: "append", path: at("a/c/log.txt"), text: "🦢" },
      { type: "remove", path: at("a/b/old.txt") },
    ]);
  });

  test("drops a byte-order mark from text, and not from bytes", async () => {
    const { disk, at } = setUp({ f: "\uFEFFa" });
    expect(await disk.readText(at("f"))).toBe("a");
    expect(await disk.readBytes(at("f"))).toEqual(Uint8Array.of(0xef, 0xbb, 0xbf, 0x61));
  });

  test("carries out overlapping calls on a path in order", async () => {
    const { disk, at } = setUp();
    const calls = [
      disk.writeText(at("f"), "long".repeat(500_000)),
      disk.writeText(at("f"), "a"),
      disk.list(at("f")).catch(() => "a failure holds nothing up"),
      disk.appendText(at("f"), "b"),
      disk.readText(at("f")),
    ];
    expect((await Promise.all(calls)).at(-1)).toBe("ab");
  });

  test("writes a file with the longest name allowed", async () => {
    const { disk, at } = setUp();
    await disk.writeText(at("n".repeat(255)), "a");
    expect(await disk.list(at("."))).toEqual(["n".repeat(255)]);
  });

  test("does not remove a file for a path that names a directory", async () => {
    const { disk, at } = setUp({ note: "a" });
    await disk.remove(at("note/"));
    expect([await disk.exists(at("note/")), await disk.exists(at("note"))]).toEqual([false, true]);
  });

  test("stores a lone surrogate in a name as U+FFFD", async () => {
    const { disk, at } = setUp({ "\uDC00": "a" });
    await disk.appendText(at("\uD800"), "b");
    expect([await disk.list(at(".")), await disk.readText(at("\uFFFD"))]).toEqual([
      ["\uFFFD"],
      "ab",
    ]);
  });

  test("takes a maxBytes of any size, and refuses one that is no number", async () => {
    const { disk, at } = setUp({ f: "a" });
    expect(await disk.readText(at("f"), { maxBytes: 1e300 })).toBe("a");
    await expect(disk.readText(at("f"), { maxBytes: NaN })).rejects.toThrow(RangeError);
  });

  test.each([
    ["not-found", "readText", "absent"],
    ["not-found", "list", "absent"],
    ["is-directory", "readText", "folder"],
    ["is-directory", "writeText", "folder", "a"],
    ["is-directory", "appendText", "folder", "a"],
    ["is-directory", "remove", "folder"],
    ["not-directory", "list", "folder/file"],
    ["not-directory", "writeText", "folder/file/inside", "a"],
    ["invalid-path", "writeText", "n".repeat(256), "a"],
    ["is-directory", "writeText", "out/", "a"],
    ["is-directory", "appendText", "out/.", "a"],
    ["not-directory", "writeText", "folder/file/", "a"],
    ["not-directory", "appendText", "folder/file/", "a"],
    ["not-directory", "readText", "folder/file/"],
    ["not-directory", "readText", "folder/file/../file"],
    ["not-found", "readText", "absent/../folder/file"],
    ["invalid-path", "writeText", "long/".repeat(1000) + "f", "a"],
    ["invalid-path", "readText", "nul\0"],
    ["too-large", "readText", "folder/file", { maxBytes: 3 }],
    ["not-text", "readText", "latin1"],
  ])("fails with %s from %s", async (code, method, path, ...rest) => {
    const { disk, at } = setUp({ "folder/file": "four", latin1: Uint8Array.of(0xe9) });
    const writes = disk.trackWrites();
    const error = await disk[method](at(path), ...rest).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FileSystemError);
    expect(error).toMatchObject({ code, path: at(path) });
    expect(error.message).toContain(`${at(path)}: `);
    expect([writes.data, await disk.list(at("."))]).toEqual([[], ["folder", "latin1"]]);
    expect(await disk.readText(at("folder/file"), { maxBytes: 4 })).toBe("four");
  });
});

test("both twins answer any series of calls alike", async () => {
  const name = fc.oneof(
    { arbitrary: fc.constantFrom("a", "b"), weight: 6 },
    { arbitrary: fc.constantFrom("", ".", ".."), weight: 2 },
    fc.constantFrom("é", "\uD800", "\uFFFD", "n".repeat(256), "\0", "./".repeat(2500)),
  );
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
  const text = fc.string({ unit: fc.constantFrom("a", "\n", "\uFEFF", "🦢", "\uD800") });
  const maxBytes = fc.oneof(fc.nat(30), fc.constantFrom(NaN, -1, 1.5, 2 ** 53, 1e300, Infinity));
  const call = fc.oneof(
    fc.tuple(fc.constantFrom("writeText", "appendText"), path, text),
    fc.tuple(fc.constantFrom("readText", "readBytes"), path, fc.record({ maxBytes })),
    fc.tuple(fc.constantFrom("readText", "remove", "exists", "list"), path),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(call, { maxLength: 25, size: "max" }), async (calls) => {
      // Three deep, so that no `..` leaves the temporary folder.
      const { disk, at } = real({ "1/2/3/file": "" });
      const both = [disk, FileSystem.createNull({ files: { [at("1/2/3/file")]: "" } })];
      for (const [method, path, ...rest] of [...calls, ["list", "."]]) {
        const [expected, actual] = await Promise.all(
          both.map((twin) =>
            twin[method](at(`1/2/3/${path}`), ...rest).catch(({ name, code }) => ({ name, code })),
          ),
        );
        expect(actual).toEqual(expected);
      }
    }),
  );
});

test("a nulled file takes many appends, which would copy 400 GB if each copied it", async () => {
  const disk = FileSystem.createNull();
  for (let line = 0; line < 10_000; line++) await disk.appendText("log", "x".repeat(8000));
  expect((await disk.readBytes("log")).length).toBe(80_000_000);
});

describe("a nulled FileSystem's failures", () => {
  test.each(["permission-denied", "no-space", "too-large", "not-text", "io"])(
    "%s covers a directory, and nothing beside it",
    async (code) => {
      const disk = FileSystem.createNull({ failures: { data: code } });
      await expect(disk.writeText("data/a/f", "")).rejects.toMatchObject({
        name: "FileSystemError",
        code,
      });
      await disk.writeText("data2", "a");
      expect(await disk.readText("./data2")).toBe("a");
    },
  );

  test("a list is used call by call, then fails loudly", async () => {
    const disk = FileSystem.createNull({
      files: { f: "old" },
      failures: { f: ["no-space", null] },
    });
    await expect(disk.writeText("f", "new")).rejects.toThrow("f: no space left on the disk");
    expect(await disk.readText("f")).toBe("old");
    await expect(disk.readText("f")).rejects.toThrow(ResponsesExhaustedError);
  });
});
