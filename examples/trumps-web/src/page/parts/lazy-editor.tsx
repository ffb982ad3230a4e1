import { useLayoutEffect, useState } from "preact/hooks";
import type { Editor } from "../editor/editor.js";
import type { Session } from "../session.js";
import { Dialog } from "./dialog.js";

export function LazyEditor({ session, open }: { session: Session; open: boolean }) {
  const [loaded, setLoaded] = useState<{ Editor: typeof Editor } | "failed">();
  useLayoutEffect(() => {
    if (open) import("../editor/editor.js").then(setLoaded, () => setLoaded("failed"));
  }, [open]);

  if (typeof loaded === "object") return <loaded.Editor session={session} open={open} />;
  if (!open) return null;
  return (
    <Dialog session={session} title="My own cards">
      <p role="status">
        {loaded
          ? "This part could not be fetched. Check the connection, and reload the page."
          : "One moment…"}
      </p>
    </Dialog>
  );
}
