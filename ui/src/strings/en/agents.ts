import type { PersonaField } from '../../backend/types';
import { number } from '../format';
import { count } from './count';

export const formats = {
  legend: 'Save in another tool’s format',
  kinds: {
    'handoff1.1': { label: 'Handoff package 1.1', hint: 'The usual file, with ids and with what you removed.' },
    handoff2: { label: 'Handoff package 2', hint: 'For the current topmind-handoff skill.' },
    transfer: { label: 'Transfer text', hint: 'Dated lines, for an “import memory” box.' },
    pam: { label: 'Portable AI Memory', hint: 'One file, memory-store.json.' },
    mem: { label: 'Portable Memory', hint: 'A folder whose name ends in .mem.' },
  },
  deletions: 'Also in the file, marked as no longer true',
  save: 'Save in this format…',
};

export const agent = {
  title: 'Give your memory to a coding agent',
  lead: 'Handoff changes only its own marked block in each file. What you edit inside that block stays.',
  heading: 'Coding agents',
  hint: 'Write your memory into the files that Claude Code, Codex and others read.',
  open: 'Set up a coding agent',
  update: 'Update its files',
  which: 'Which agent?',
  chooseFolder: 'Choose a folder…',
  needsFolder: 'Choose the folder that the agent works in.',
  project: (name: string) => `This is the folder of the project ${name}, so its notes are included.`,
  caution: 'These files describe you. Read the change through, and keep them out of shared repositories.',
  handEdits: (n: number) => `You made ${count(n, 'change')} in these files that your memory does not have yet.`,
  mergeEdits: 'Review my changes',
  newFile: 'New',
  changed: 'Changes',
  unchanged: 'Up to date',
  write: 'Write this',
  written: 'Written.',
};

export const persona = {
  open: 'Persona and lessons',
  title: (name: string) => `The persona of ${name}`,
  lead: 'This describes the assistant, not you. It goes beside your profile and is never mixed into it.',
  fields: { name: 'Name', nature: 'Nature', vibe: 'Vibe', emoji: 'Emoji' } satisfies Record<PersonaField, string>,
  saved: 'Saved.',
  readFile: 'Read SOUL.md or a role file…',
  readFolder: 'Read an agent’s folder…',
  offerTitle: 'What should the card take?',
  offerLead: 'Only what is ticked is saved.',
  nothingNew: 'The card already has everything in these files.',
  was: (value: string) => `Now: ${value}`,
  newRecords: (n: number) => `${count(n, 'new entry', 'new entries')} from its records`,
  inRecords: 'Lessons and errors in those records',
  take: 'Save these',
  copy: 'Copy the persona',
  copied: 'Copied.',
  writeBack: 'Write it into a file…',
  previewTitle: 'Check the change',
  noBrief: (records: number, projects: number) =>
    `${count(records, 'record')} from ${count(projects, 'project')} so far. A brief takes three projects, and either 50 records or three errors that repeat.`,
  lessons: 'Lessons that go out with your profile',
  errors: 'Errors that keep coming back',
  recurring: (text: string, times: number) => `${text} (×${number(times)})`,
};
