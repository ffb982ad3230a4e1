import { useLayoutEffect, useState } from "preact/hooks";
import type { Editor } from "../editor/editor.js";
import type { Session } from "../session.js";
import { Dialog } from "./dialog.js";

export function LazyEditor({ session }: { session: Session }) {
  const [loaded, setLoaded] = useState<{ Editor: typeof Editor } | "failed">();
  useLayoutEffect(() => {
    import("../editor/editor.js").then(setLoaded, () => setLoaded("failed"));
  }, []);

  if (typeof loaded === "object") return <loaded.Editor session={session} />;
  return (
    <Dialog onClose={() => session.showDialog(undefined)} title="My own cards">
      <p role="status">
        {loaded
          ? "This part could not be fetched. Check the connection, and reload the page."
          : "One moment…"}
      </p>
    </Dialog>
  );
}
