/**
 * Wrappers for browsers, and everything in the portable root.
 * @module nullables/browser
 */
export * from "../index";
export { IndexedStorage, type IndexedStorageOptions } from "./indexed-storage";
export type { NulledWebStorageOptions } from "./storage-area";
export { WebStorage, type StorageChange, type WebStorageOptions } from "./web-storage";
export { WebStorageError, type WebStorageErrorCode } from "./web-storage-error";
