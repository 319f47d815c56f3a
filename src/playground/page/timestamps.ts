const formats: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

const secondsIn: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** `style` is the letter of Discord's `<t:seconds:style>`. */
export function formatTime(date: Date, style: string): string {
  if (style !== "R") return date.toLocaleString(undefined, formats[style]);
  const ahead = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = secondsIn.find(([, seconds]) => Math.abs(ahead) >= seconds) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / size), unit);
}
