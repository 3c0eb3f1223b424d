// The interface language, and the system's habits for dates and numbers.

import type { Language, Worded } from '../backend/types';

const STORED = 'language';

function systemLocale(): Intl.Locale {
  try {
    return new Intl.Locale(navigator.language);
  } catch {
    // Some Linux systems report "C".
    return new Intl.Locale('en');
  }
}

const system = systemLocale();

export const region = system.region ?? null;

class Locale {
  language = $state<Language>((localStorage.getItem(STORED) ?? system.language).startsWith('zh') ? 'zh-CN' : 'en');
  /** An English speaker in Britain keeps British dates. */
  readonly #tag = $derived(this.language === 'en' && system.language === 'en' ? system.baseName : this.language);
  readonly numbers = $derived(new Intl.NumberFormat(this.#tag));
  readonly days = $derived(new Intl.DateTimeFormat(this.#tag, { dateStyle: 'medium', timeZone: 'UTC' }));
  readonly months = $derived(new Intl.DateTimeFormat(this.#tag, { year: 'numeric', month: 'long', timeZone: 'UTC' }));
  readonly lists = $derived(new Intl.ListFormat(this.#tag));

  choose(language: Language) {
    this.language = language;
    localStorage.setItem(STORED, language);
  }
}

export const locale = new Locale();

export const worded = (text: Worded) => text[locale.language];
