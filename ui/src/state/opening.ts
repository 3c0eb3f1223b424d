// Everything that leads into the review or the merge.

import { backend } from '../backend';
import type { Wizard } from '../backend/types';
import { locale } from '../strings/locale.svelte';
import { app, attempt, go, goHome, load } from './app.svelte';
import { catalogue } from './catalogue.svelte';
import { merge } from './merge.svelte';
import { review } from './review.svelte';

export async function enter(wizard: Wizard) {
  await (wizard === 'review' ? review.load() : merge.load());
  go({ name: wizard });
}

async function read(open: () => Promise<Wizard>) {
  if (app.reading) return;
  // A file can be dropped while a question is open, which would leave Cancel out of reach.
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  app.reading = true;
  await attempt(async () => enter(await open()));
  app.reading = false;
  // More may have been dropped meanwhile.
  await openArrivals();
}

export const openText = (text: string) => read(() => backend.openText(text));

export const openSample = () => read(() => backend.openSample(locale.language));

async function openArrivals() {
  if (await backend.hasArrivals()) await read(backend.openArrivals);
}

export async function launch() {
  await load(() => Promise.all([catalogue.load(), goHome()]));
  await backend.onFilesArrived(openArrivals);
  await openArrivals();
}
