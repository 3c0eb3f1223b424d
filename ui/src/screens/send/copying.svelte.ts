import { backend } from '../../backend';
import type { Paste, PasteRequest } from '../../backend/types';
import { report } from '../../state/app.svelte';
import { t } from '../../strings';

/** A text and its parts, as they are copied one by one. It copies with the request that made the preview. */
export class Copying {
  paste = $state.raw<Paste | null>(null);
  part = $state(0);
  copied = $state<number[]>([]);
  #request: PasteRequest | null = null;

  readonly total = $derived(this.paste?.parts.length ?? 0);
  /** The first part that has not been copied, if any is left. */
  readonly remaining = $derived(this.paste?.parts.map((_, part) => part).find((part) => !this.copied.includes(part)));

  async prepare(request: PasteRequest) {
    // A request that fails must not leave an earlier text on offer.
    this.paste = await backend.paste(request).catch((thrown) => {
      this.paste = this.#request = null;
      throw thrown;
    });
    this.#request = request;
    this.part = 0;
    this.copied = [];
  }

  async copy() {
    if (!this.#request) return;
    const part = this.part;
    await backend.copyPart(this.#request, part);
    this.copied.push(part);
    report(t.deliver.copied);
  }
}
