import { Icon } from "drawings/trumps";
import type { ComponentChildren } from "preact";

interface Props {
  accept: string;
  multiple?: boolean;
  onPick: (files: File[]) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onPick, children }: Props) {
  function pick(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Or else picking the same file again, once it is mended, would not count as a change.
    input.value = "";
    if (files.length > 0) void onPick(files);
  }

  return (
    <label class="button small">
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
      <Icon name="file" /> {children}
    </label>
  );
}
