import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon.js";

interface Props {
  label: string;
  /** The row to keep in sight. */
  deciding: number | undefined;
  /** For a list with no buttons of its own, so that a keyboard can still scroll it. */
  focusable: boolean;
  children: ComponentChildren;
}

/** A card's rows. Too many for the card scroll inside it, over a button that counts the hidden ones. */
export function StatList({ label, deciding, focusable, children }: Props) {
  const ref = useRef<HTMLUListElement>(null);
  const [above, setAbove] = useState(0);
  const [below, setBelow] = useState(0);
  const list = () => ref.current as HTMLUListElement;
  const rows = () => [...list().children] as HTMLElement[];

  // A few pixels of a row's border may be cut without hiding anything.
  const isAbove = (row: HTMLElement) => row.offsetTop + 4 < list().scrollTop;
  const isBelow = (row: HTMLElement) =>
    row.offsetTop + row.offsetHeight - 4 > list().scrollTop + list().clientHeight;

  function count() {
    if (!ref.current) return;
    setAbove(rows().filter(isAbove).length);
    setBelow(rows().filter(isBelow).length);
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(count);
    for (const element of [list(), ...rows()]) observer.observe(element);
    count();
    return () => observer.disconnect();
  }, [label]);

  const overflows = above + below > 0;
  useLayoutEffect(() => {
    if (deciding === undefined) return;
    const { offsetTop, offsetHeight } = rows()[deciding];
    list().scrollTo(0, offsetTop - (list().clientHeight - offsetHeight) / 2);
  }, [deciding, overflows]);

  function turnPage() {
    const next = rows().find((row) => isBelow(row) && row.offsetTop > list().scrollTop + 1);
    list().scrollTo(0, next?.offsetTop ?? 0);
  }

  return (
    <>
      <ul ref={ref} aria-label={label} tabIndex={focusable ? 0 : undefined} onScroll={count}>
        {children}
      </ul>
      {overflows && (
        <button type="button" class="more" onClick={turnPage}>
          <Icon name={below > 0 ? "lower" : "higher"} /> {below || above} more
        </button>
      )}
    </>
  );
}
