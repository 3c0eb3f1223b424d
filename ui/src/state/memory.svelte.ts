import { backend } from '../backend';
import type { MemoryEdit, MemoryView } from '../backend/types';
import { app, go, refreshOverview } from './app.svelte';

class Memory {
  view = $state.raw<MemoryView | null>(null);

  async load() {
    this.view = await backend.memory();
    await refreshOverview();
  }

  async edit(edit: MemoryEdit) {
    this.view = await backend.editMemory(edit);
    await refreshOverview();
    if (!app.overview.has_memory) go({ name: 'start' });
  }
}

export const memory = new Memory();
