import { backend, type Failure } from '../backend';
import type { PrivacyView, Receipt } from '../backend/types';
import { go } from './app.svelte';

/** A profile on its way out, from the privacy step to the receipt. */
class Sending {
  from = $state<'review' | 'memory'>('review');
  privacy = $state.raw<PrivacyView | null>(null);
  receipt = $state.raw<Receipt | null>(null);
  notStored = $state.raw<Failure | null>(null);
  savedTo = $state<string | null>(null);

  async begin(from: 'review' | 'memory') {
    this.privacy = await backend.privacy();
    this.from = from;
    this.savedTo = null;
    go({ name: 'privacy' });
  }

  async confirm() {
    this.notStored = (await backend.confirm()).not_stored;
    // Asked for now, since a delivery becomes the next baseline.
    this.receipt = await backend.receipt();
    go({ name: 'destination' });
  }
}

export const sending = new Sending();
