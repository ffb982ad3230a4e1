/**
 * Wrappers for Node.js, and everything in the portable root.
 * @module nullables/node
 */
export * from "../index";
export { FileSystem, type FileWrite } from "./file-system";
export { FileSystemError, type FileSystemErrorCode } from "./file-system-error";
export { printable } from "./printable";
export { Process } from "./process";
export { Terminal } from "./terminal";
export { TerminalError, type TerminalErrorCode } from "./terminal-error";
