import { dirname, isAbsolute, sep } from "node:path";

// Nothing here uses `resolve` or `join`. They drop a last slash, and they cancel `link/..` on paper,
// where the system follows the link first.

export const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** The path from the root, spelt as the system gets it: UTF-8 has no lone surrogates. */
export function absolutePath(path: string): string {
  return Buffer.from(isAbsolute(path) ? path : process.cwd() + sep + path).toString();
}

/** `name`, which may be a relative path, in the directory that holds `path`. */
export function beside(path: string, name: string): string {
  return dirname(path) + sep + name;
}

/** Whether only a directory can be meant, as by `out/` or `out/.`. */
export function namesDirectory(path: string): boolean {
  return ["", ".", ".."].includes(path.split(SEPARATORS).at(-1) ?? "");
}
