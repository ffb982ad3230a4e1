declare module "virtual:theme-folder" {
  /** By file name. */
  export const themes: [string, import("trumps-rules").Theme][];
  /** Addresses, by path in the folder. */
  export const pictures: [string, string][];
}
