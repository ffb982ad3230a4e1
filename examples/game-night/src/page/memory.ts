import { WebStorage } from "nullables/browser";

// Storage can be full or forbidden, which is no reason not to play.
const storage = WebStorage.create();

/** Keeps one value under a key, over a reload. It is recalled only for the same `occasion`. */
export function remember(key: string, value: unknown, occasion = ""): void {
  try {
    storage.set(`game-night.v1.${key}`, JSON.stringify({ occasion, value }));
  } catch (error) {
    console.warn(error);
  }
}

export function recall<Value>(key: string, occasion = ""): Value | undefined {
  try {
    const text = storage.get(`game-night.v1.${key}`) ?? "{}";
    const kept = JSON.parse(text) as { occasion?: string; value?: Value };
    return kept.occasion === occasion ? kept.value : undefined;
  } catch {
    return undefined;
  }
}
