// Which screen is showing, and how work and its failures reach the person.

import { tick } from 'svelte';
import { asFailure, backend, type Failure } from '../backend';
import type { Assistant, AssistantCard, MergeReceipt, Overview } from '../backend/types';
import { t } from '../strings';
import { focusKeeper } from './focus';

export type Tab = 'memory' | 'assistants' | 'upkeep' | 'timeline' | 'start';

export type Screen =
  | { name: Tab | 'launching' | 'review' | 'privacy' | 'destination' | 'receipt' | 'merge' }
  | { name: 'guide' | 'paste' | 'questions'; back: Screen }
  | { name: 'deliver'; assistant: Assistant }
  | { name: 'merged'; receipt: MergeReceipt }
  | { name: 'update'; card: AssistantCard; copyAtOnce: boolean }
  | { name: 'arrival'; card: AssistantCard }
  | { name: 'agent'; route: string; back: Screen }
  | { name: 'persona'; route: string }
  | { name: 'damaged'; hasCopy: boolean };

class App {
  screen = $state.raw<Screen>({ name: 'launching' });
  overview = $state.raw<Overview>({ has_memory: false, has_draft: false, to_look_at: 0, assistants_behind: 0 });
  /** Covers the screen while an input is read, so that a failure finds it as it was left. */
  reading = $state(false);
  problem = $state.raw<Failure | null>(null);
  /** What the last action did. It is shown until the next one. */
  done = $state('');
  /** For screen readers. */
  spoken = $state('');
  pending = $state(0);
}

export const app = new App();

export function go(screen: Screen) {
  app.problem = null;
  app.done = '';
  app.screen = screen;
}

export async function speak(text: string) {
  // Emptied first, or the same words twice would be read once.
  app.spoken = '';
  await tick();
  app.spoken = text;
}

export function report(text: string) {
  app.done = text;
  void speak(text);
}

export function fail(thrown: unknown) {
  const failure = asFailure(thrown);
  if (failure.code === 'library_damaged') go({ name: 'damaged', hasCopy: failure.has_copy });
  else if (failure.code === 'cancelled') report(t.errors.cancelled(failure));
  else app.problem = failure;
}

/** Fetches what a screen shows. Unlike `attempt`, it leaves earlier messages standing. */
export async function load(work: () => Promise<unknown>): Promise<boolean> {
  // Effects call this, and must not come to depend on the counter.
  await Promise.resolve();
  app.pending += 1;
  try {
    await work();
    return true;
  } catch (thrown) {
    fail(thrown);
    return false;
  } finally {
    app.pending -= 1;
  }
}

/** Runs something that the person asked for, and answers whether it worked. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  const keepFocus = focusKeeper();
  app.problem = null;
  app.done = '';
  const worked = await load(work);
  await tick();
  keepFocus();
  return worked;
}

/** A handler that ignores the second half of a double click. */
export function once(work: () => Promise<unknown>): () => Promise<void> {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await attempt(work);
    running = false;
  };
}

export async function refreshOverview() {
  app.overview = await backend.overview();
}

export async function goHome() {
  try {
    await refreshOverview();
  } finally {
    go({ name: app.overview.has_memory ? 'memory' : 'start' });
  }
}

export async function leaveWizard() {
  await backend.close();
  await goHome();
}
