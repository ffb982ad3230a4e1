import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly lines: readonly string[];
  readonly label?: string;
}

/** What has happened, with the latest line in sight. It grows only for a line that would not fit. */
export function Story({ lines, label = "What has happened" }: Props) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const latest = log.current?.querySelector<HTMLElement>("p:last-child");
    if (!latest) return undefined;
    const fit = () => log.current?.style.setProperty("--latest", `${latest.offsetHeight}px`);
    fit();
    // A change of size from within an observer would be reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(latest);
    return () => observer.disconnect();
  }, [lines.length]);

  return (
    <div ref={log} class="story" role="log" aria-label={label} tabIndex={0}>
      <div>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  );
}
