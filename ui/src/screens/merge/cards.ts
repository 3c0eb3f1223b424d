import type { Card } from '../../backend/types';
import { providerName, t } from '../../strings';
import { day } from '../../strings/format';

export const textOf = (card: Card) => card.text.map((piece) => piece.text).join('');

export function factsOf({ section, origin, source, date }: Card): string {
  const from = source ? providerName(source) : t.claims.origins[origin];
  return [t.sections[section], from, date ? day(date) : t.claims.noDate].join(' · ');
}
