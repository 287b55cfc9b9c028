/** Days, written `YYYY-MM-DD`, and lengths of time. */

import { useEffect, useState } from "preact/hooks";
import { settings, t } from "./settings";

const DAY_MS = 86_400_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The day of a moment, in local time. */
export const dayOf = (time: number): string =>
  dayAt(time - new Date(time).getTimezoneOffset() * 60_000);

export const today = (): string => dayOf(Date.now());

export const dayAfter = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

export const dateText = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T12:00`).toLocaleDateString(settings.value.lang, parts);

export const dayName = (day: string, weekday?: "long"): string =>
  dateText(day, { weekday, day: "numeric", month: "long" });

export const dailyName = (date: string): string =>
  date && t(`Daily, ${dayName(date)}`, `Reto del ${dayName(date)}`);

/** As `4:07` or `1:04:07`. */
export function duration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
