import type { Skip, Stage } from '../../backend/types';
import { number } from '../format';
import { count, notes } from './count';

export const start = {
  title: 'Take what your assistant knows with you',
  lead: 'Make a short profile from your old chats, check it, and paste it into your next assistant.',
  moreTitle: 'Bring in something new',
  moreLead: 'A newer export, a profile file or an assistant’s answer. You see what would change before anything does.',
  dropTitle: 'Drop your export here',
  dropHint: 'The file from ChatGPT, Claude, Gemini, Copilot or Meta AI, just as you downloaded it.',
  chooseFile: 'Choose a file',
  chooseFolder: 'Choose a folder',
  askTitle: 'Or ask your old assistant',
  askHint: 'No waiting for a download: send it one question, then paste its answer here.',
  paste: 'Paste text',
  noExport: 'I have no export yet',
  sample: 'Try it with a made-up person',
  offline: 'Handoff works on this computer alone. It has no account and never goes online.',
  draft: 'You have a review that is not finished.',
  resume: 'Pick up where I left off',
};

export const guide = {
  titleFor: (name: string) => `Get your export from ${name}`,
  lead: 'An export is a copy of your chats that the assistant’s company sends you. Handoff makes a profile from it; the chats themselves will not move.',
  which: 'Which assistant are you leaving?',
  wait: 'How long it takes',
  soon: 'If you are sent a link, it is best to use it the same day.',
  noWaitTitle: 'Would you rather not wait?',
  ask: 'Ask my old assistant',
  questions: 'Answer five questions',
};

export const ask = {
  title: 'Ask your old assistant',
  lead: 'Already have its saved memories or your custom instructions? Paste them straight into the second box.',
  first: 'Send it this question',
  copy: 'Copy the question',
  copied: 'Copied. Paste it into a chat with the assistant.',
  second: 'Paste its answer here',
  read: 'Read this text',
};

export const questions = {
  title: 'Five questions to start with',
  lead: 'Answer in short, whole sentences, one to a line. Skip any you like.',
  asked: {
    identity: { question: 'What do you do, and what do you care about?', example: 'I teach music and I love hiking.' },
    communication: { question: 'How do you like to be answered?', example: 'Keep answers short and skip the praise.' },
    habits: { question: 'What do you often want help with?', example: 'I plan the week’s meals every Sunday.' },
    projects: { question: 'What are you working towards?', example: 'I am learning Italian for a trip in May.' },
    boundaries: { question: 'What should an assistant never do?', example: 'Never send a message without asking me.' },
  },
  example: (text: string) => `For example: ${text}`,
};

export const reading = {
  title: 'Reading…',
  lead: 'Your files are only read, never changed.',
  stages: {
    reading: 'Opening your chats',
    finding: 'Finding what matters about you',
    hiding: 'Hiding private details',
    comparing: 'Looking for repeats and changes',
  } satisfies Record<Stage, string>,
  conversations: (n: number) => `${count(n, 'conversation')} so far`,
  early: 'Saved memories found so far',
};

export const found = {
  conversations: (n: number) => count(n, 'conversation'),
  saved: (n: number) => count(n, 'saved memory', 'saved memories'),
  documents: (n: number) => count(n, 'profile file'),
  span: (from: string, to: string) => (from === to ? from : `${from} to ${to}`),
  skipped: (n: number) => `${number(n)} skipped`,
  reasons: {
    not_to_remember: 'Chats marked as not to be remembered',
    empty: 'Chats with no words of yours',
    damaged: 'Damaged entries',
    too_large: 'Entries too large to read',
    too_deep: 'Entries too tangled to read',
    unknown_content: 'Parts of a kind that Handoff does not know',
    not_a_prompt: 'Entries that are not your messages',
    duplicate: 'Messages that were there twice',
  } satisfies Record<Skip, string>,
  readBackTo: (date: string) => `The chats most likely to be about you were read, back to ${date}.`,
  readOn: 'Read more chats',
  readingOn: 'Reading more chats…',
  waiting: (n: number) => `Show ${number(n)} more found`,
  shown: 'They are at the end of each list.',
};

export const review = {
  title: 'Tick what is true about you',
  lead: 'Only ticked notes go into your profile. You do not have to read them all.',
  practice: 'This is a made-up person, for practice. Nothing here is kept.',
  thin: 'There is not much here yet. Many exports leave out what the assistant has saved about you.',
  ticked: (kept: number, total: number) => `${number(kept)} of ${number(total)} ticked`,
  keepThese: (n: number) => `Tick these ${number(n)}`,
  leaveThese: (n: number) => `Leave out these ${number(n)}`,
  size: (kept: number, characters: number) => `${notes(kept)} · ${count(characters, 'character')}`,
  goesAs: (text: string) => `Goes out as “${text}”`,
  heldBack: 'Stays out unless you switch this on.',
  meaningless: 'Stays out, as too little is left once private details are hidden. Edit it to keep it.',
  goesWhole: 'Goes out as written.',
  include: (what: string) => `Include ${what.toLowerCase()}`,
  discard: 'Discard',
  discardTitle: 'Discard this review?',
  discardText: 'Your ticks and edits here will be lost. Your export file stays as it is.',
  discardNow: 'Discard the review',
  unseenTitle: (n: number) => `You have not seen ${count(n, 'ticked note')}`,
  unseenText: 'They are on later pages. Handoff only passes on what it has shown you.',
  showUnseen: 'Show them',
  withoutUnseen: 'Go on without them',
  unseen: 'Notes you had not seen',
  backToAll: 'Back to all notes',
};
