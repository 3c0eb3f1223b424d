// The only file that talks to Tauri. `src-tauri/src/commands/` is the other half.

import { invoke, type InvokeArgs } from '@tauri-apps/api/core';
import { listen, TauriEvent } from '@tauri-apps/api/event';
import type * as T from './types';

export type Failure = T.Error | { code: 'clipboard_refused' } | { code: 'link_not_opened' } | { code: 'unexpected' };

export function asFailure(thrown: unknown): Failure {
  const hasCode = typeof thrown === 'object' && thrown !== null && 'code' in thrown && typeof thrown.code === 'string';
  return hasCode ? (thrown as Failure) : { code: 'unexpected' };
}

let previous: Promise<unknown> = Promise.resolve();

/** Commands run on a pool of threads, so two quick clicks could otherwise overtake each other. */
function inTurn<Answer = null>(command: string, args?: InvokeArgs): Promise<Answer> {
  const answer = previous.then(() => invoke<Answer>(command, args));
  previous = answer.catch(() => null);
  return answer;
}

/** Where a file went, or null if the person cancelled. */
type Saved = string | null;

export const backend = {
  overview: () => inTurn<T.Overview>('overview'),
  recover: (fromCopy: boolean) => inTurn('recover', { fromCopy }),

  chooseFiles: (title: string) => invoke('choose_files', { title }),
  chooseFolder: (title: string) => invoke('choose_folder', { title }),
  hasArrivals: () => invoke<boolean>('has_arrivals'),
  openArrivals: () => inTurn<T.Wizard>('open_arrivals'),
  openText: (text: string) => inTurn<T.Wizard>('open_text', { text }),
  openSample: (language: T.Language) => inTurn<T.Wizard>('open_sample', { language }),
  reading: () => invoke<T.ReadingView>('reading'),
  cancel: () => invoke('cancel'),
  readOn: () => invoke<T.Found>('read_on'),
  startBlank: () => inTurn('start_blank'),
  resume: () => inTurn('resume'),
  close: () => inTurn('close'),

  review: () => inTurn<T.ReviewView>('review'),
  editReview: (edit: T.ReviewEdit) => inTurn<T.ReviewView>('edit_review', { edit }),
  quotes: (id: number) => inTurn<T.Quote[]>('quotes', { id }),

  privacy: () => inTurn<T.PrivacyView>('privacy'),
  setSwitches: (switches: T.Switches) => inTurn<T.PrivacyView>('set_switches', { switches }),
  pastedSecrets: () => invoke<T.SecretSighting[]>('pasted_secrets'),
  confirm: () => inTurn<T.Confirmation>('confirm'),
  receipt: () => inTurn<T.Receipt>('receipt'),

  assistants: (region: string | null) => invoke<T.Assistant[]>('assistants', { region }),
  openLink: (link: string) => invoke('open_link', { link }),
  askPrompt: (language: T.Language) => invoke<string>('ask_prompt', { language }),
  copyAskPrompt: (language: T.Language) => invoke('copy_ask_prompt', { language }),
  paste: (request: T.PasteRequest) => inTurn<T.Paste>('paste', { request }),
  copyPart: (request: T.PasteRequest, index: number) => inTurn('copy_part', { request, index }),
  savePackage: (title: string, language: T.Language) => invoke<Saved>('save_package', { title, language }),
  quotedDeletions: () => inTurn<string[]>('quoted_deletions'),
  saveFormat: (title: string, format: T.Format, language: T.Language) =>
    invoke<Saved>('save_format', { title, format, language }),

  memory: () => inTurn<T.MemoryView>('memory'),
  editMemory: (edit: T.MemoryEdit) => inTurn<T.MemoryView>('edit_memory', { edit }),
  history: (id: number) => inTurn<T.History>('history', { id }),
  backUp: (title: string) => invoke<Saved>('back_up', { title }),
  restore: (title: string) => invoke<boolean>('restore', { title }),

  merge: () => inTurn<T.MergeView>('merge'),
  decide: (ids: number[], decision: T.Decision) => inTurn<T.MergeView>('decide', { ids, decision }),
  showWaitingChanges: () => inTurn<T.MergeView>('show_waiting_changes'),
  markMergeWork: (on: boolean) => inTurn<T.MergeView>('mark_merge_work', { on }),
  applyMerge: () => inTurn<T.MergeReceipt>('apply_merge'),
  saveMergeReceipt: (title: string, language: T.Language) => invoke<Saved>('save_merge_receipt', { title, language }),

  assistantCards: () => inTurn<T.AssistantsView>('assistant_cards'),
  editAssistants: (edit: T.AssistantEdit) => inTurn<T.AssistantsView>('edit_assistants', { edit }),
  checkArrival: (number: number, answer: string) => inTurn<T.Arrival>('check_arrival', { number, answer }),

  chooseAgentFolder: (title: string, target: string) => invoke<boolean>('choose_agent_folder', { title, target }),
  previewAgent: (target: string, language: T.Language) => inTurn<T.FilesPreview>('preview_agent', { target, language }),
  writeAgent: (target: string, language: T.Language, token: string) =>
    inTurn('write_agent', { target, language, token }),
  openHandEdits: (target: string) => inTurn('open_hand_edits', { target }),

  character: (target: string) => inTurn<T.CharacterView>('character', { target }),
  setPersona: (target: string, field: T.PersonaField, value: string) =>
    inTurn<T.CharacterView>('set_persona', { target, field, value }),
  offerCharacter: (title: string, target: string, folder: boolean) =>
    invoke<T.CharacterOffer | null>('offer_character', { title, target, folder }),
  acceptCharacter: (target: string, fields: T.PersonaField[], records: boolean) =>
    inTurn<T.CharacterView>('accept_character', { target, fields, records }),
  copyPersona: (target: string, language: T.Language) => inTurn('copy_persona', { target, language }),
  previewPersona: (title: string, target: string, language: T.Language) =>
    invoke<T.FilesPreview | null>('preview_persona', { title, target, language }),
  writePersona: (target: string, language: T.Language, token: string) =>
    inTurn('write_persona', { target, language, token }),

  upkeep: () => inTurn<T.UpkeepView>('upkeep'),
  editUpkeep: (edit: T.UpkeepEdit) => inTurn<T.UpkeepView>('edit_upkeep', { edit }),
  timeline: () => inTurn<T.Moment[]>('timeline'),

  onFilesArrived: (handle: () => void) => listen('files-arrived', handle),
  onFilesHovering: (handle: (hovering: boolean) => void) =>
    Promise.all([
      listen(TauriEvent.DRAG_ENTER, () => handle(true)),
      listen(TauriEvent.DRAG_LEAVE, () => handle(false)),
      listen(TauriEvent.DRAG_DROP, () => handle(false)),
    ]),
};
