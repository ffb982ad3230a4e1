import { Icon } from "drawings/trumps";

interface ToolProps {
  icon: Parameters<typeof Icon>[0]["name"];
  label: string;
  onClick: () => void;
}

/** A button that is only its icon on a phone. */
export function Tool({ icon, label, onClick }: ToolProps) {
  return (
    <button type="button" class={`button tool tool-${icon}`} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
