import { useLayoutEffect, useRef } from "preact/hooks";

/** What is wrong, brought into sight with the question that follows it. */
export function Alert({ text }: { text: string }) {
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) alert.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p ref={alert} class="warning" role="alert">
      {text}
    </p>
  );
}
