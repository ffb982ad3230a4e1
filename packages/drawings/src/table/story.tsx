/** What has happened, with the latest line in sight. Its height is fixed, so nothing round it moves. */
export function Story({ lines }: { lines: readonly string[] }) {
  return (
    <div class="story" role="log" aria-label="What has happened" tabIndex={0}>
      <div>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  );
}
