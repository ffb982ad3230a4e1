/**
 * Wrappers for browsers, and everything in the portable root.
 * @module nullables/browser
 */
export * from "../index";
export { IndexedStorage } from "./indexed-storage";
export { WebStorage, type StorageChange } from "./web-storage";
export { WebStorageError, type WebStorageErrorCode } from "./web-storage-error";
