const speaker = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const paths = {
  rules: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3.5m0 4v.1",
  restart: "M5 13a7 7 0 1 0 2-6L4.5 9.5m0-5v5h5",
  colours:
    "M12 3.5a8.5 8.5 0 0 0 0 17c3 0 .5-4.5 3.5-5s5 0 5-3.5A8.5 8.5 0 0 0 12 3.5M8 13v.1M10 8.5v.1M15 9v.1",
  sound: `${speaker}M16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11`,
  muted: `${speaker}M16 9.5l5 5m0-5l-5 5`,
  close: "M6 6l12 12M18 6L6 18",
  next: "M5 12h14m-6-6l6 6-6 6",
  higher: "M12 19V5m-6 6l6-6 6 6",
  lower: "M12 5v14m-6-6l6 6 6-6",
  tick: "M5 13l5 5 9-11",
  file: "M12 5v14M5 12h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  back: "M19 12H5m6-6l-6 6 6 6",
  super: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  ace: "M12 3l7 9-7 9-7-9z",
  star: "M12 3l2.8 5.7 6.2.9-4.5 4.4 1 6.2-5.5-2.9-5.5 2.9 1-6.2L3 9.6l6.2-.9z",
};

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
