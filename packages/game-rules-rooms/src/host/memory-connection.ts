import type { Connection } from "../room/services.js";

/** The two ends of a connection in memory. As over a network, nothing arrives during the call that sends it. */
export function connectedPair(): [Connection, Connection] {
  const newEnd = () => ({
    onMessage: [] as ((text: string) => void)[],
    onClose: [] as ((closed: { code: number }) => void)[],
  });
  const ends = [newEnd(), newEnd()];
  let open = true;
  const later = (deliver: () => void) => void Promise.resolve().then(deliver);

  const endOf = (side: number): Connection => ({
    bufferedAmount: 0,
    onMessage: (listener) => ends[side].onMessage.push(listener),
    onClose: (listener) => ends[side].onClose.push(listener),
    send(text) {
      if (open) later(() => ends[1 - side].onMessage.forEach((listener) => listener(text)));
    },
    close(code = 1000) {
      if (!open) return;
      open = false;
      later(() => ends.flatMap(({ onClose }) => onClose).forEach((listener) => listener({ code })));
    },
  });
  return [endOf(0), endOf(1)];
}
