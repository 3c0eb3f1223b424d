import type { OptIn, Row, Section, Set as ClaimSet, Topic } from '../backend/types';
import { t } from '../strings';

export const SECTIONS: Section[] = ['identity', 'communication', 'habits', 'projects', 'facts', 'boundaries'];
export const DETAILS: OptIn[] = ['name', 'city', 'employer', 'email', 'phone'];
export const TOPICS: Topic[] = ['health', 'faith', 'sexuality', 'politics', 'money'];

export function toggled<Item>(items: Item[], item: Item, present: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return present ? [...others, item] : others;
}

const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The rows that hold every word of the query, whatever its case or accents. */
export function matching(rows: Row[], query: string): Row[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter((row) => {
    const text = folded(row.text);
    return words.every((word) => text.includes(word));
  });
}

export const setName = (set: ClaimSet) => (set.kind === 'project' ? set.name : t.claims.sets[set.kind]);

export const setKey = (set: ClaimSet) => (set.kind === 'project' ? `project ${set.name}` : set.kind);
