interface Props<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Readonly<Record<Value, { name: string }>>;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: Props<Value>) {
  function change(select: HTMLSelectElement) {
    const chosen = select.value as Value;
    // The change may be called off, and then nothing is drawn again.
    select.value = value;
    onChange(chosen);
  }

  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => change(event.currentTarget)}>
        {Object.entries<{ name: string }>(options).map(([key, { name }]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
