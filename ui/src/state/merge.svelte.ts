import { backend } from '../backend';
import type { ChangeView, Class, Decision, MergeView } from '../backend/types';

export type MergeStep = 'summary' | 'new' | 'conflict' | 'retracted' | 'last';

/** The open merge, and how far the person has come through it. */
class Merge {
  view = $state.raw<MergeView | null>(null);
  step = $state<MergeStep>('summary');
  /** Which conflict is being asked about. */
  conflict = $state(0);
  /** Conflicts where "decide later" was chosen, which to the core is the same as no choice. */
  postponed = $state<number[]>([]);

  readonly steps: MergeStep[] = $derived([
    'summary',
    ...(['new', 'conflict', 'retracted'] as const).filter((kind) => this.of(kind).length > 0),
    'last',
  ]);

  async load() {
    this.view = await backend.merge();
    this.step = 'summary';
    this.conflict = 0;
    this.postponed = [];
  }

  of(kind: Class): ChangeView[] {
    return this.view?.changes.filter((change) => change.class === kind) ?? [];
  }

  async decide(changes: ChangeView[], decision: Decision) {
    const ids = changes.map((change) => change.id);
    this.view = await backend.decide(ids, decision);
  }

  move(by: 1 | -1) {
    const conflicts = this.of('conflict');
    if (this.step === 'conflict' && conflicts[this.conflict + by]) {
      this.conflict += by;
      return;
    }
    this.step = this.steps[this.steps.indexOf(this.step) + by] ?? this.step;
    this.conflict = by > 0 ? 0 : Math.max(0, conflicts.length - 1);
  }
}

export const merge = new Merge();
