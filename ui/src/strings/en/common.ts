import type { Kind, OptIn, Section, Topic } from '../../backend/types';
import { number } from '../format';
import { count, notes } from './count';

export const common = {
  appName: 'Handoff',
  language: 'Language',
  back: 'Back',
  next: 'Continue',
  cancel: 'Cancel',
  save: 'Save',
  undo: 'Undo',
  undone: 'Undone.',
  done: 'Done',
  advanced: 'Advanced',
  skipToButtons: 'Skip to the buttons',
  technicalDetails: 'Technical details',
  dropNow: 'Let go to open it',
  openSite: (name: string) => `Open ${name} in my browser`,
  savedTo: (path: string) => `Saved as ${path}`,
  checked: (date: string) => `These steps were last checked on ${date}. Menus change, so yours may differ a little.`,
  moreAssistants: 'More assistants',
  about: (action: string, subject: string) => `${action}: ${subject}`,
  counted: (title: string, n: number) => `${title} (${number(n)})`,
};

export const navigation = {
  label: 'Main',
  steps: 'Steps',
  tabs: { memory: 'My memory', assistants: 'My assistants', upkeep: 'Upkeep', timeline: 'Timeline', start: 'Bring in' },
  waiting: (n: number) => `${number(n)} waiting`,
  sendSteps: { review: 'Review', privacy: 'Privacy', send: 'Send' },
  mergeSteps: { summary: 'Overview', new: 'New', conflict: 'Differences', retracted: 'Outdated', last: 'Confirm' },
};

export const pages = {
  previous: 'Previous',
  next: 'Next',
  range: (from: number, to: number, total: number) => `${number(from)}–${number(to)} of ${number(total)}`,
};

export const sections = {
  identity: 'About me',
  communication: 'How to answer me',
  habits: 'Habits and tools',
  projects: 'Projects and goals',
  facts: 'Worth remembering',
  boundaries: 'Boundaries',
} satisfies Record<Section, string>;

export const claims = {
  search: 'Search all notes',
  matches: (n: number) => `${notes(n)} found`,
  noMatch: 'No note has those words',
  clearSearch: 'Clear the search',
  emptySection: 'Nothing here yet.',
  add: 'Add my own',
  addLabel: 'Your note, in one sentence',
  addNow: 'Add note',
  added: 'Note added.',
  edit: 'Edit',
  edited: 'Note saved.',
  text: 'Wording',
  section: 'Section',
  hardRule: 'Hard rule',
  hardRuleHint: 'Always sent in full, however small the box.',
  core: 'Lasting',
  coreHint: 'Handoff never asks whether it is still true.',
  set: 'Part of life',
  sets: { everywhere: 'Everywhere', personal: 'Personal', work: 'Work', project: 'One project' },
  projectName: 'Name of the project',
  origins: { saved: 'Saved memory', chat: 'From a chat', package: 'From a profile file', typed: 'Written by you' },
  certainty: { inferred: 'An assistant’s guess', unverified: 'Not confirmed' },
  timesSeen: (n: number) => `Came up ${count(n, 'time')}`,
  noDate: 'No date',
  steering: 'This reads like an order planted for an assistant. Keep it only if you wrote it yourself.',
  source: 'Source',
  notMe: 'This chat was not me',
  notMeDone: 'That chat no longer counts. Undo brings it back.',
  isWork: 'This comes from my work account',
};

export const details = {
  name: 'My name',
  city: 'My city',
  employer: 'My employer',
  email: 'My email address',
  phone: 'My phone number',
} satisfies Record<OptIn, string>;

export const topics = {
  health: 'Health',
  faith: 'Faith',
  sexuality: 'Sexuality',
  politics: 'Politics',
  money: 'Money',
} satisfies Record<Topic, string>;

export const kinds = {
  private_key: 'Private key',
  link: 'Private link',
  token: 'Secret key',
  government_id: 'ID number',
  card: 'Card number',
  account: 'Account number',
  contact: 'Contact detail',
  password: 'Password',
  code: 'PIN or code',
  address: 'Street address',
  person: 'Someone’s name',
  private_detail: 'Someone’s private matter',
  user_name: 'Computer user name',
  host: 'Computer name',
  network_address: 'Network address',
  serial: 'Serial number',
  email: 'Your email address',
  phone: 'Your phone number',
  name: 'Your name',
  employer: 'Your employer',
  city: 'Your city',
  own_word: 'A word you hid',
} satisfies Record<Kind, string>;

export const providers = {
  chatgpt: 'ChatGPT',
  claude: 'Claude',
  gemini: 'Gemini',
  copilot: 'Copilot',
  meta: 'Meta AI',
  muse: 'Muse',
  grok: 'Grok',
  deepseek: 'DeepSeek',
  perplexity: 'Perplexity',
  mistral: 'Mistral',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  agent: 'A coding assistant',
  pasted: 'Pasted text',
  pam: 'A memory file',
  handoff: 'A profile file',
};
