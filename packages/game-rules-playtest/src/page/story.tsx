import type { Sight } from "../table/types.js";

/** The narration, with the last step's lines marked. Its style keeps it scrolled to its end. */
export function Story({ title, lines }: { title: string; lines: Sight["story"] }) {
  const newest = lines.at(-1)?.at;
  return (
    <section class="story">
      <h2>{title}</h2>
      <div role="log" aria-label={title} tabIndex={0}>
        <div>
          {lines.map(({ at, text }, index) => (
            <p
              key={`${at} ${index - lines.findIndex((line) => line.at === at)}`}
              class={at === newest ? "newest" : ""}
            >
              {text}
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}
