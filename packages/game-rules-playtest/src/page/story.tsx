import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sight } from "../table/types.js";

/** The narration, kept scrolled to its end, with the last step's lines marked. */
export function Story({ title, lines }: { title: string; lines: Sight["story"] }) {
  const list = useRef<HTMLDivElement>(null);
  const newest = lines.at(-1)?.at;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [newest, title]);
  return (
    <section class="story">
      <h2>{title}</h2>
      <div ref={list} role="log" aria-label={title} tabIndex={0}>
        {lines.map(({ at, text }, index) => (
          <p
            key={`${at} ${index - lines.findIndex((line) => line.at === at)}`}
            class={at === newest ? "newest" : ""}
          >
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
