interface QuestionProps {
  label: string;
  answers: [value: string, words: string][];
  chosen: string | undefined;
  onAnswer: (value: string) => Promise<void>;
}

export function Question({ label, answers, chosen = "", onAnswer }: QuestionProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={chosen} onChange={({ currentTarget }) => void onAnswer(currentTarget.value)}>
        {!chosen && <option value="">Choose…</option>}
        {answers.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
