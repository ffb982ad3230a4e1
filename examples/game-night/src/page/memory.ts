import { WebStorage } from "nullables/browser";

// Storage can be full or forbidden. A value then lasts until a reload.
const storage = WebStorage.create();
const unstored = new Map<string, string>();

/** Keeps one value under a key, over a reload. It is recalled only for the same `occasion`. */
export function remember(key: string, value: unknown, occasion = ""): void {
  const text = JSON.stringify({ occasion, value });
  try {
    storage.set(`game-night.v1.${key}`, text);
    unstored.delete(key);
  } catch (error) {
    unstored.set(key, text);
    console.warn(error);
  }
}

export function recall<Value>(key: string, occasion = ""): Value | undefined {
  try {
    const text = unstored.get(key) ?? storage.get(`game-night.v1.${key}`) ?? "{}";
    const kept = JSON.parse(text) as { occasion?: string; value?: Value };
    return kept.occasion === occasion ? kept.value : undefined;
  } catch {
    return undefined;
  }
}
