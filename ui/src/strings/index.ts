import type { Failure } from '../backend';
import type { Language } from '../backend/types';
import * as en from './en';
import { locale } from './locale.svelte';
import * as zh from './zh';

type Strings = typeof en;

const TABLES: Record<Language, Strings> = { en, 'zh-CN': zh };

/** The strings of the present language. Whatever reads them is redrawn when it changes. */
export const t = new Proxy({} as Strings, { get: (_, area: keyof Strings) => TABLES[locale.language][area] });

export function explain(failure: Failure): string {
  const wording = t.errors[failure.code] as ((failure: Failure) => string) | undefined;
  return wording ? wording(failure) : t.errors.unexpected({ code: 'unexpected' });
}

export function providerName(id: string): string {
  return (t.providers as Record<string, string>)[id] ?? id;
}
