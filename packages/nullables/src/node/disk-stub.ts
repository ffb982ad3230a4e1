import { basename, dirname, resolve } from "node:path";
import { ConfigurableResponses, type Responses } from "../configurable-responses";
import type { Disk } from "./disk";
import { systemError, type FileSystemErrorCode } from "./file-system-error";
import { absolutePath, SEPARATORS } from "./paths";

/** The settings of {@link FileSystem.createNull}. Paths are relative to the working directory. */
export interface NulledFileSystemOptions {
  /** The files that exist at the start, by path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>> | undefined;
  /**
   * Failures by path, a directory's covering all that is in it. Each call on the path takes one
   * response, and `null` lets it through: `["no-space", null]` fails once, then works once.
   */
  readonly failures?: Readonly<Record<string, Responses<FileSystemErrorCode | null>>> | undefined;
}

/** A file is the pieces that were appended, so that adding one copies none of the others. */
type File = Uint8Array[];
type Directory = Map<string, File | Directory>;

/** Linux's limits, in bytes. */
const LONGEST_NAME = 255;
const LONGEST_PATH = 4095;

export function stubbedDisk({ files = {}, failures = {} }: NulledFileSystemOptions): Disk {
  const root: Directory = new Map();
  const scripts = new Map(
    Object.entries(failures).map(([path, script]) => [
      resolve(absolutePath(path)),
      ConfigurableResponses.create(script, `FileSystem (${path})`),
    ]),
  );

  /** What is at the path, found step by step as the system does. `make` adds missing directories. */
  function find(path: string, make = false): File | Directory {
    checkPath(path);
    const parents: Directory[] = [];
    let here: File | Directory = root;
    for (const name of path.split(SEPARATORS)) {
      if (!(here instanceof Map)) throw systemError("not-directory");
      if (name === "..") here = parents.pop() ?? root;
      else if (name !== "" && name !== ".") {
        parents.push(here);
        here = child(here, name, make ? new Map() : undefined);
      }
    }
    return here;
  }

  function directory(path: string, make = false): Directory {
    const found = find(path, make);
    if (found instanceof Map) return found;
    throw systemError("not-directory");
  }

  function openToWrite(path: string): File {
    checkPath(path);
    return asFile(child(directory(dirname(path)), basename(path), []));
  }

  function unlink(path: string): void {
    directory(dirname(path)).delete(basename(path));
  }

  function scriptFor(path: string): ReturnType<typeof scripts.get> {
    return scripts.get(path) ?? (dirname(path) === path ? undefined : scriptFor(dirname(path)));
  }

  const append = (path: string, content: string | Uint8Array) =>
    void openToWrite(path).push(Buffer.from(content));

  directory(resolve(), true);
  for (const [given, content] of Object.entries(files)) {
    const path = resolve(absolutePath(given));
    directory(dirname(path), true);
    openToWrite(path).splice(0, Infinity, Buffer.from(content));
  }

  return {
    begin(path) {
      const failure = scriptFor(resolve(path))?.next();
      if (failure) throw systemError(failure);
    },
    stat: (path) => ({ kind: find(path) instanceof Map ? "directory" : "file" }),
    read: (path, limit) => Buffer.concat(asFile(find(path))).subarray(0, limit),
    destination: (path) => path,
    checkWritable: () => undefined,
    create: append,
    append: (file, text) => append(String(file), text),
    rename(from, to) {
      openToWrite(to).splice(0, Infinity, ...asFile(find(from)));
      unlink(from);
    },
    unlink,
    makeDirectories: (path) => directory(path, true),
    list: (path) => [...directory(path).keys()],
  };
}

function checkPath(path: string): void {
  if (path.includes("\0") || Buffer.byteLength(path) > LONGEST_PATH) {
    throw systemError("invalid-path");
  }
}

/** The entry of that name. If there is none, `fresh` is added in its place. */
function child(parent: Directory, name: string, fresh?: File | Directory): File | Directory {
  if (Buffer.byteLength(name) > LONGEST_NAME) throw systemError("invalid-path");
  const found = parent.get(name) ?? fresh;
  if (found === undefined) throw systemError("not-found");
  parent.set(name, found);
  return found;
}

function asFile(found: File | Directory): File {
  if (found instanceof Map) throw systemError("is-directory");
  return found;
}
