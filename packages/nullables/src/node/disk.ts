import { appendFile, createReadStream } from "node:fs";
import * as fs from "node:fs/promises";
import { basename, dirname, isAbsolute } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { beside } from "./paths";

export interface Entry {
  readonly kind: "file" | "directory" | "special";
  readonly mode?: number;
}

/** The platform calls under a FileSystem. Paths are absolute, and failures are system errors. */
export interface Disk {
  /** Runs once as each operation starts, so that a stub can fail it. */
  begin?(path: string): void;
  stat(path: string, followLinks: boolean): Promise<Entry> | Entry;
  /** Reads at most `limit` bytes. */
  read(path: string, limit: number): Promise<Uint8Array> | Uint8Array;
  /**
   * Follows links, even to a file that does not exist yet. A name for a file that this process has
   * open, such as `/dev/stdout`, gives its descriptor.
   */
  destination(path: string): Promise<string | number> | string;
  checkWritable(path: string): Promise<void> | void;
  /** Writes a new file through to the disk. */
  create(path: string, text: string, mode: number | undefined): Promise<void> | void;
  append(file: string | number, text: string): Promise<void> | void;
  rename(from: string, to: string): Promise<void> | void;
  unlink(path: string): Promise<void> | void;
  makeDirectories(path: string): unknown;
  list(path: string): Promise<string[]> | string[];
}

export function realDisk(): Disk {
  return {
    async stat(path, followLinks) {
      const stats = await (followLinks ? fs.stat(path) : fs.lstat(path));
      const kind = stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "special";
      return { kind, mode: stats.mode & 0o777 };
    },
    read: (path, limit) =>
      buffer(createReadStream(path, { end: Math.min(limit, Number.MAX_SAFE_INTEGER) - 1 })),
    destination,
    checkWritable: (path) => fs.access(path, fs.constants.W_OK),
    async create(path, text, mode) {
      const file = await fs.open(path, "wx", mode);
      try {
        // The umask may have taken bits from the mode given to open.
        if (mode !== undefined) await file.chmod(mode);
        await file.writeFile(text);
        await file.sync();
      } finally {
        await file.close();
      }
    },
    append: (file, text) => promisify(appendFile)(file, text),
    rename: (from, to) => fs.rename(from, to),
    unlink: (path) => fs.unlink(path),
    makeDirectories: (path) => fs.mkdir(path, { recursive: true }),
    list: (path) => fs.readdir(path),
  };
}

async function destination(path: string): Promise<string | number> {
  const directory = await fs.realpath(dirname(path)).catch(() => "");
  const descriptors = new RegExp(`^/(dev|proc/${process.pid}(/task/\\d+)?)/fd$`);
  if (descriptors.test(directory) && /^\d+$/.test(basename(path))) return Number(basename(path));
  // `readlink` fails for anything but a link. The caller has already ruled out a loop of links.
  const target = await fs.readlink(path).catch(() => undefined);
  if (target === undefined) return path;
  return destination(isAbsolute(target) ? target : beside(path, target));
}
