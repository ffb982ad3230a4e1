/**
 * Wrappers for Node.js, and everything in the portable root.
 * @module nullables/node
 */
export * from "../index";
export type { NulledFileSystemOptions } from "./disk-stub";
export { FileSystem, type FileWrite, type ReadOptions } from "./file-system";
export { FileSystemError, type FileSystemErrorCode } from "./file-system-error";
export { printable } from "./printable";
export { Process, type NulledProcessOptions, type Signal } from "./process";
export type { TerminalScript } from "./stdio";
export {
  Terminal,
  type NulledTerminalOptions,
  type ReadLineOptions,
  type TerminalOptions,
} from "./terminal";
export { TerminalError, type TerminalErrorCode } from "./terminal-error";
