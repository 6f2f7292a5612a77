export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "4:07", or "1:04:07". */
export function clock(millis: number): string {
  const seconds = Math.floor(Math.max(millis, 0) / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

export const spokenDate = (date: string, style: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
