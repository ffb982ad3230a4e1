interface Props {
  readonly title: string;
  readonly entries: Readonly<Record<string, { name: string; about: string }>>;
}

export function Glossary({ title, entries }: Props) {
  return (
    <div class="glossary note">
      <h3>{title}</h3>
      {Object.values(entries).map(({ name, about }) => (
        <p key={name}>
          <b>{name}.</b> {about}
        </p>
      ))}
    </div>
  );
}
