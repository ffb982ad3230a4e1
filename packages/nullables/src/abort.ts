// React Native's AbortSignal has neither `reason` nor `throwIfAborted`.

export const reasonOf = (signal: AbortSignal): Error =>
  (signal.reason as Error | undefined) ??
  Object.assign(new Error("The operation was aborted."), { name: "AbortError" });

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw reasonOf(signal);
}
