import { randomUUID } from "node:crypto";
import { dirname, resolve } from "node:path";
import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { realDisk, type Disk, type Entry } from "./disk";
import { stubbedDisk, type NulledFileSystemOptions } from "./disk-stub";
import { failureCode, FileSystemError, systemError } from "./file-system-error";
import { absolutePath, beside, namesDirectory } from "./paths";

/** A limit on reading. */
export interface ReadOptions {
  /** A longer file fails with `"too-large"`, and is read no further. By default there is no limit. */
  readonly maxBytes?: number | undefined;
}

/** A change as {@link FileSystem.trackWrites} records it. */
export interface FileWrite {
  /** What was done. */
  readonly type: "write" | "append" | "remove";
  /** The path as the caller gave it. */
  readonly path: string;
  /** The text written; a removal has none. */
  readonly text?: string;
}

/**
 * Text files, written atomically. Calls on one path take effect in the order that they were made,
 * and a failure rejects with a {@link FileSystemError}.
 *
 * @example
 * ```ts
 * import { FileSystem } from "nullables/node";
 *
 * const files = FileSystem.createNull({ files: { "scores.txt": "10\n" } });
 * await files.appendText("scores.txt", "15\n");
 * console.log(await files.readText("scores.txt")); // 10 and 15, and the disk is untouched
 * ```
 */
export class FileSystem {
  readonly #disk: Disk;
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #writes = OutputListener.create<FileWrite>();

  /** The real disk. */
  static create(): FileSystem {
    return new FileSystem(realDisk());
  }

  /** A disk in memory, which keeps what is written. */
  static createNull(options: NulledFileSystemOptions = {}): FileSystem {
    return new FileSystem(stubbedDisk(options));
  }

  private constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** Reads a UTF-8 file, without its byte-order mark if it has one. */
  readText(path: string, options: ReadOptions = {}): Promise<string> {
    return this.#run(path, async (file) =>
      new TextDecoder("utf-8", { fatal: true }).decode(await this.#read(file, options)),
    );
  }

  /** Reads a file as it is, for text in another encoding. */
  readBytes(path: string, options: ReadOptions = {}): Promise<Uint8Array> {
    return this.#run(path, async (file) => new Uint8Array(await this.#read(file, options)));
  }

  /**
   * Creates or replaces a file, and any missing directories. A reader sees the old text or the
   * new, never a part, and a failure leaves the old. A file keeps its permissions, and a link to
   * it stays a link. A device, a pipe or `/dev/stdout` is written into instead.
   */
  writeText(path: string, text: string): Promise<void> {
    return this.#run(path, async (file) => {
      const { target, existing } = await this.#prepareWrite(file);
      // A rename would put a plain file in the place of /dev/null, a pipe or a shell's `>> log`.
      if (typeof target === "number" || existing?.kind === "special") {
        await this.#disk.append(target, text);
      } else await this.#replace(target, text, existing);
      this.#writes.emit({ type: "write", path, text });
    });
  }

  /** Adds to the end of a file, creating it and any missing directories. It is not atomic. */
  appendText(path: string, text: string): Promise<void> {
    return this.#run(path, async (file) => {
      const { target } = await this.#prepareWrite(file);
      await this.#disk.append(target, text);
      this.#writes.emit({ type: "append", path, text });
    });
  }

  /** Removes a file or link, if it is there. A directory is refused. */
  remove(path: string): Promise<void> {
    return this.#run(path, async (file) => {
      const existing = await this.#entry(file, { followLinks: false });
      if (existing?.kind === "directory") throw systemError("is-directory");
      if (existing) await this.#disk.unlink(file);
      this.#writes.emit({ type: "remove", path });
    });
  }

  /** Whether a file or directory is at the path. */
  exists(path: string): Promise<boolean> {
    return this.#run(path, async (file) => (await this.#entry(file)) !== undefined);
  }

  /** The names in a directory, sorted. */
  list(path: string): Promise<string[]> {
    return this.#run(path, async (directory) => (await this.#disk.list(directory)).sort());
  }

  /** Records each write, append and removal that succeeds. */
  trackWrites(): OutputTracker<FileWrite> {
    return this.#writes.track();
  }

  async #read(file: string, { maxBytes = Infinity }: ReadOptions): Promise<Uint8Array> {
    if (Number.isNaN(Number(maxBytes))) throw new RangeError(`maxBytes cannot be ${maxBytes}.`);
    const bytes = await this.#disk.read(file, Math.floor(Math.max(0, maxBytes)) + 1);
    if (bytes.length > maxBytes) throw systemError("too-large");
    return bytes;
  }

  /** Finds where a write to the path lands, and makes the directories that it needs. */
  async #prepareWrite(file: string): Promise<{ target: string | number; existing?: Entry }> {
    if (namesDirectory(file)) {
      // If a file stands where a directory should be, report that instead.
      await this.#entry(file, { absent: ["not-found"] });
      throw systemError("is-directory");
    }
    let existing = await this.#entry(file);
    if (!existing) {
      await this.#disk.makeDirectories(dirname(file));
      // Now that the directories exist, a path such as `new/../old` may lead to a file.
      existing = await this.#entry(file);
    }
    if (existing?.kind === "directory") throw systemError("is-directory");
    const target = existing?.kind === "special" ? file : await this.#disk.destination(file);
    if (!existing && typeof target === "string" && target !== file) {
      await this.#disk.makeDirectories(dirname(target));
    }
    return { target, existing };
  }

  async #replace(target: string, text: string, existing: Entry | undefined): Promise<void> {
    if (existing) await this.#disk.checkWritable(target);
    // The draft goes beside the target, since a rename is atomic only within one file system.
    const draft = beside(target, `.${randomUUID()}.tmp`);
    try {
      await this.#disk.create(draft, text, existing?.mode);
      await this.#disk.rename(draft, target);
    } catch (error) {
      await Promise.allSettled([this.#disk.unlink(draft)]);
      throw error;
    }
  }

  async #entry(
    file: string,
    { followLinks = true, absent = ["not-found", "not-directory"] } = {},
  ): Promise<Entry | undefined> {
    try {
      return await this.#disk.stat(file, followLinks);
    } catch (error) {
      if (absent.includes(failureCode(error) ?? "")) return undefined;
      throw error;
    }
  }

  async #run<T>(path: string, operation: (absolute: string) => Promise<T>): Promise<T> {
    const absolute = absolutePath(path);
    const queue = resolve(absolute);
    const start = () => {
      this.#disk.begin?.(absolute);
      return operation(absolute);
    };
    const result = (this.#queues.get(queue) ?? Promise.resolve()).then(start, start);
    this.#queues.set(queue, result);
    try {
      return await result;
    } catch (error) {
      const code = failureCode(error);
      throw code === undefined ? error : new FileSystemError(code, path, error);
    } finally {
      if (this.#queues.get(queue) === result) this.#queues.delete(queue);
    }
  }
}
