/* eslint-disable svelte/prefer-svelte-reactivity -- these collections are bookkeeping that nothing draws */

import { backend } from '../backend';
import type { ReviewEdit, ReviewView, Row } from '../backend/types';

/** The open review, with its rows in an order that does not change under the person's hand. */
class Review {
  view = $state.raw<ReviewView | null>(null);
  /** The rows that were ticked when the list was drawn up, which decides the length of its pages. */
  preticked = $state.raw<Row[]>([]);
  #places = new Map<number, number>();
  #displayed = new Set<number>();

  async load() {
    const view = await backend.review();
    this.preticked = view.rows.filter((row) => row.kept);
    const rows = [...this.preticked, ...view.rows.filter((row) => !row.kept)];
    this.#places = new Map(rows.map((row, place) => [row.id, place]));
    this.#displayed.clear();
    this.view = { ...view, rows };
  }

  /** Takes in what the privacy step changed. */
  async refresh() {
    this.#absorb(await backend.review());
  }

  async edit(edit: ReviewEdit) {
    const changes = await backend.editReview(edit);
    // A moved row goes to the top of its new section, where it can be seen.
    if (edit.action === 'move') this.#places.set(edit.id, -this.#places.size - this.#moves++);
    this.#absorb(changes, edit.action === 'show_waiting');
  }

  noteDisplayed(row: Row) {
    this.#displayed.add(row.id);
  }

  tickedButUnseen(): Row[] {
    return this.view?.rows.filter((row) => row.kept && !this.#displayed.has(row.id)) ?? [];
  }

  #moves = 0;

  #absorb(changes: ReviewView, atEnd = false) {
    const rows = new Map([...(this.view?.rows ?? []), ...changes.rows].map((row) => [row.id, row]));
    for (const id of changes.removed) rows.delete(id);
    for (const { id } of changes.rows) {
      if (!this.#places.has(id)) this.#places.set(id, atEnd ? this.#places.size : -this.#places.size - this.#moves);
    }
    const place = (row: Row) => this.#places.get(row.id) ?? 0;
    this.view = { ...changes, rows: [...rows.values()].sort((a, b) => place(a) - place(b)) };
  }
}

export const review = new Review();
