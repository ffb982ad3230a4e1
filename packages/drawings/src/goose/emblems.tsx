import type { JSX } from "preact";

/** Line drawings about 50 units across, round the origin, by the name of their square. */
export const emblems: Readonly<Record<string, JSX.Element>> = {
  Goose: (
    <>
      <path class="beak" d="M16-21l11 4-11 4z" />
      <path
        class="solid"
        d="M-25-1c7 4 13 0 20 0 5 0 10 2 10-2 0-4-3-9-2-14 1-9 15-9 15 0 0 4-5 4-5 8 0 5 7 8 7 16 0 9-9 13-20 13-14 0-22-8-25-21z"
      />
      <path d="M-12 7c4 6 13 7 19 1M11-18h0" />
    </>
  ),
  "The Bridge": (
    <path
      class="solid"
      d="M-26 17V-2q26-20 52 0v19H14a14 14 0 0 0-28 0zM-26-2v-10M26-2v-10M-13-9v-9M13-9v-9M0-12v-9"
    />
  ),
  "The Inn": <path class="solid" d="M-18 20V-2h-6L0-22 24-2h-6v22zM-6 20V5H6v15" />,
  "The Well": (
    <path class="solid" d="M-17 5h34v16h-34zM-13 5v-16M13 5v-16M0-11v8M-22-11L0-23l22 12z" />
  ),
  "The Maze": <path d="M-8 20h-12v-40h40v40H4V10h6v-20h-20v18M0-1h0" />,
  "The Prison": (
    <path class="solid" d="M-19 20V-2a19 19 0 0 1 38 0v22zM-9-18v38M0-21v41M9-18v38M-19 3h38" />
  ),
  Death: (
    <>
      <path class="solid" d="M-11 20v-9a19 18 0 1 1 22 0v9zM-4 20v-6M4 20v-6" />
      <path class="dots" d="M-7-3h0M7-3h0" />
    </>
  ),
  Goal: <path class="solid" d="M-14 16l-8-29 13 10 9-17 9 17 13-10-8 29z" />,
  Start: <path d="M-16 0h32M4-12L16 0 4 12" />,
};
