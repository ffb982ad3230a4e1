import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.js";

const isLocal = (url: string) =>
  /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** The link to a room, as text and as a QR code. */
export function Invitation({ room }: { room: string }) {
  // "localhost" would lead each friend to their own phone, so the server is asked for its address.
  const [page, setPage] = useState(location.href);
  useEffect(() => {
    if (!isLocal(page)) return;
    fetch("address")
      .then((response) => response.json() as Promise<string>)
      .then((address) => isLocal(address) || setPage(address))
      .catch(console.warn);
  }, []);
  const link = new URL(`#${room}`, page).href;
  const code = generate(link);

  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    // A page served over plain HTTP has no navigator.clipboard.
    setCopied(document.execCommand("copy"));
  }

  return (
    <>
      <svg
        class="qr"
        viewBox={`-4 -4 ${code.size + 8} ${code.size + 8}`}
        role="img"
        aria-label="The link, as a QR code"
      >
        <path d={toSvgPath(code)} fill-rule="evenodd" />
      </svg>
      <div class="row">
        <input ref={field} type="text" readOnly value={link} aria-label="Link to this room" />
        <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>
      </div>
      {isLocal(link) && (
        <p class="hint">
          This link works only on this computer. For friends on your network, start the server with
          HOST=0.0.0.0.
        </p>
      )}
    </>
  );
}
