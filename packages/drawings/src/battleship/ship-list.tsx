import type { ShipClass } from "battleship-rules";

export function ShipList({ label, ships }: { label: string; ships: readonly ShipClass[] }) {
  return (
    <ul class="ship-list" aria-label={label}>
      {ships.map(({ name, length, count }) => (
        <li key={name}>
          <span role="img" aria-label={`Length ${length}:`} style={{ "--length": length }} />
          {count > 1 ? `${name} × ${count}` : name}
        </li>
      ))}
    </ul>
  );
}
