import { backend } from '../backend';
import type { Assistant, Route } from '../backend/types';
import { region, worded } from '../strings/locale.svelte';

/** The assistants that Handoff has steps for. */
class Catalogue {
  assistants = $state.raw<Assistant[]>([]);

  async load() {
    this.assistants = await backend.assistants(region);
  }

  find(routeId: string): { assistant: Assistant; route: Route } | undefined {
    const pairs = this.assistants.flatMap((assistant) => assistant.routes.map((route) => ({ assistant, route })));
    return pairs.find(({ route }) => route.id === routeId);
  }

  nameOf(routeId: string): string {
    const found = this.find(routeId);
    return found ? worded(found.assistant.name) : routeId;
  }
}

export const catalogue = new Catalogue();
