import { number } from '../format';
import { count, notes } from './count';

export const privacy = {
  title: 'Check what is hidden',
  lead: (n: number): string =>
    n > 0
      ? `We hid ${count(n, 'detail')} and may have missed some. Read your profile through before you paste it.`
      : 'We found nothing to hide, but may have missed something. Read your profile through before you paste it.',
  lessCovered: 'Some of this is in a language in which Handoff catches less. Read it with extra care.',
  hidden: 'Hidden or blurred',
  nothingHidden: 'Nothing in these notes was hidden.',
  before: 'Was:',
  heldOut: 'Left out altogether',
  heldReasons: { meaningless: 'Too little is left once details are hidden', topic: 'Its subject is switched off' },
  needs: (switches: string) => `To keep it, switch on: ${switches}`,
  details: 'Include your own details?',
  detailsHint: 'These stay out unless you switch them on.',
  topics: 'Include sensitive subjects?',
  topicsHint: 'Switch one off to leave its notes out.',
  topicNotes: 'Notes on sensitive subjects',
  words: 'Other words to hide',
  word: 'A name or word',
  hide: 'Hide',
  unhide: 'Stop hiding',
  suggestions: 'Named in your notes:',
  extensions: 'Extra sections from other tools',
  secrets: 'Secrets you once pasted',
  secretsHint: 'This covers all your chats, not only your profile. The list is not kept.',
  secretsLooking: 'Looking through your chats…',
  secretsAdvice: 'Your old assistant’s company has had these. Change any that you still use.',
  noSecrets: 'None found, though some may have been missed.',
  outgoing: (n: number) => `${notes(n)} will go out`,
  confirm: 'I have checked this',
};

export const destination = {
  title: 'Where is your profile going?',
  lead: 'Each assistant takes it a little differently. You can come back and give it to another.',
  notStored: 'Your profile could not be kept in Handoff, but you can still copy it.',
  later: 'Not now',
  saveFile: 'Save as a file',
};

export const deliver = {
  title: (name: string) => `Give your profile to ${name}`,
  genericTitle: 'Give your profile to another assistant',
  route: 'Where to paste it',
  missingHere: 'May not be offered in your country',
  steps: 'What to do',
  knows: 'Does it know you already?',
  fresh: 'It does not know me',
  compare: 'It already knows me',
  compareHint: 'It is asked to compare, and to check with you where things differ.',
  withExtensions: 'Include extra sections from other tools',
  preview: 'Exactly what will be copied',
  parts: 'It is too long for one paste, so it goes in parts.',
  part: (n: number) => `Part ${number(n)}`,
  size: (used: number, limit: number | null) =>
    limit ? `${number(used)} of ${count(limit, 'character')}` : count(used, 'character'),
  leftOut: 'Did not fit',
  leftOutHint: 'Boundaries and hard rules always go in full. A saved file holds everything.',
  copy: 'Copy my profile',
  copyPart: (n: number, total: number) => `Copy part ${number(n)} of ${number(total)}`,
  copyAgain: 'Copy again',
  nextPart: (n: number) => `Go on to part ${number(n)}`,
  copied: 'Copied. Paste it before you close Handoff.',
  sharing: 'Pasting shares this text with the assistant’s company.',
  finish: 'Finish',
};

export const receipt = {
  title: 'Your profile is on its way',
  lead: (hidden: number) => `Here is what it holds, with ${count(hidden, 'private detail')} hidden.`,
  unverified: 'Marked as not confirmed',
  since: (date: string | null) => (date ? `Since your last profile, on ${date}` : 'Since your last profile'),
  unchanged: 'Nothing has changed.',
  added: 'Added',
  updated: 'Changed',
  removed: 'Removed',
  warningTitle: 'Keep it to yourself',
  warning: 'Whoever has this text has a portrait of you. Give it to your own assistants, and post it nowhere public.',
  original:
    'Your original export is still on this computer, with nothing hidden. Delete it once you no longer need it.',
  another: 'Give it to another assistant',
};
