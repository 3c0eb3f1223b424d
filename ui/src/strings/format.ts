import { locale } from './locale.svelte';

export const number = (value: number) => locale.numbers.format(value);

export const list = (items: string[]) => locale.lists.format(items);

export const day = (date: string) => formatted(date, locale.days);

export const month = (date: string) => formatted(date, locale.months);

/** A file can hold any year, and a formatter throws on those that it cannot place. */
function formatted(date: string, format: Intl.DateTimeFormat): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : format.format(time);
}
