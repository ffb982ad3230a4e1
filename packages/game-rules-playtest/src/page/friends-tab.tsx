import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { Sharing } from "../table/types.js";

export function FriendsTab({
  sharing,
  onFetch,
}: {
  sharing: Sharing | undefined;
  onFetch: () => unknown;
}) {
  if (!sharing) {
    return (
      <p class="empty">
        Start the command with <code>--share</code>, and friends on your network can each play a
        seat on their own phone.
      </p>
    );
  }
  const { links, ownLink, names, hasMatch } = sharing;
  const code = generate(links[0]);
  return (
    <section class="panel narrow">
      <h2>Scan to join</h2>
      <svg
        class="qr"
        viewBox={`-4 -4 ${code.size + 8} ${code.size + 8}`}
        role="img"
        aria-label="The link, as a QR code"
      >
        <path d={toSvgPath(code)} fill-rule="evenodd" />
      </svg>
      {links.map((link) => (
        <code>{link}</code>
      ))}
      <p>At the table: {names.join(", ")}</p>
      <div class="row">
        <a class="primary" href={ownLink} target="_blank" rel="noreferrer">
          Take your own seat
        </a>
        <button disabled={!hasMatch} onClick={onFetch}>
          Inspect their position
        </button>
      </div>
    </section>
  );
}
