import type { Limit, Warning } from '../../backend/types';
import { list, number } from '../format';
import type { FailureWordings } from '../wordings';

const shown = (name: string) => name || 'The text';

const limits: Record<Limit, string> = {
  inflation: 'unpacks to far more',
  entries: 'holds far more files',
  nesting: 'has more archives inside archives',
  json_depth: 'is nested far more deeply',
  record_size: 'holds a far larger single entry',
  document_size: 'is a far longer list',
};

const TAKEOUT = 'In Google Takeout, tick My Activity, and inside it keep only Gemini Apps.';

export const errors: FailureWordings = {
  cancelled: () => 'Stopped. Nothing was changed.',
  file_missing: ({ name }) => `${name} is no longer there. If it was moved, choose it again from its new place.`,
  file_unreadable: ({ name }) => `${name} could not be opened. Copy it to your Downloads folder and try from there.`,
  encrypted: ({ name }) => `${name} is locked with a password. Unpack it first, then drop the folder here.`,
  past_limit: ({ name, limit }) =>
    `${shown(name)} ${limits[limit]} than any real export, so reading stopped. Use the export itself, as downloaded.`,
  cut_short: ({ name }) =>
    `${shown(name)} stops partway or is damaged, so the rest could not be read. Download it again.`,
  links_only: ({ files }) =>
    `Claude’s list of download links holds no chats itself. Open its links while signed in, then drop ${list(files)} here.`,
  parts_missing: ({ files }) => `Parts of this export are missing: ${list(files)}. Add them, or download it again.`,
  gems_only: () => `This download holds your Gems but no chats. ${TAKEOUT}`,
  other_activity: () => `This download is about another Google product. ${TAKEOUT}`,
  other_people: ({ name }) =>
    `${shown(name)} is a chat with other people, so it was not read. Export your chat with Meta AI alone.`,
  ambiguous_dates: ({ name }) => `The dates in ${name} could be day first or month first. They were read month first.`,
  empty_file: ({ name }) => (name ? `${name} is empty. Download it again.` : 'The box is empty. Paste the text first.'),
  no_conversations: ({ name }) =>
    `${shown(name)} holds no messages of yours and no saved memories. Export again with all dates included.`,
  unrecognised: ({ name }) =>
    `${shown(name)} is not an export or a memory list that Handoff knows. Use the file your assistant sent, as downloaded.`,

  unsupported_version: ({ version }) =>
    `This profile file is in a newer format (${version}) than Handoff can read. Update Handoff, then open it again.`,
  not_a_package: () => 'This is not a profile file. Choose one that Handoff or an assistant saved for you.',
  package_too_large: ({ megabytes }) =>
    `This file is over ${number(megabytes)} MB, far more than any profile. Check that it is the right one.`,
  too_many_claims: ({ claims, megabytes }) =>
    `This holds over ${number(claims)} lines, or over ${number(megabytes)} MB of them, far more than any profile. Check that it is the right file.`,
  damaged_memory: ({ format }) =>
    `This ${format} memory is damaged or incomplete. Export it again, and open all of it.`,

  library_damaged: () => 'The file that holds your memory is damaged. It has not been changed.',
  library_newer: () => 'Your memory was saved by a newer Handoff. It has not been changed. Update Handoff to open it.',
  disk_full: () => 'The disk is full, so nothing was changed. Free some space and try again.',
  library_read_only: () =>
    'Handoff may not write to its own folder, so nothing was changed. Check that you are signed in to this computer as yourself.',
  library_busy: () => 'Another program is using your memory, so nothing was changed. Try again in a moment.',
  changed_elsewhere: () => 'Your memory was changed elsewhere meanwhile, so nothing was written. Open the file again.',
  nothing_to_undo: () => 'There is nothing to undo.',
  not_a_backup: () => 'This is not a Handoff backup, or it is damaged. Nothing was changed. Try another backup.',
  library_failed: () => 'Your memory could not be opened. Nothing was changed. Close Handoff and open it again.',

  not_confirmed: () => 'Nothing was copied, because the privacy step is not confirmed. Go back and confirm it.',
  nothing_open: () => 'This is no longer open. Bring the file in again.',
  nothing_to_send: () => 'There is nothing to send. Tick or add a note first.',
  unknown_target: () => 'Handoff no longer has steps for this assistant. Add it again as “Another assistant”.',
  no_such_claim: () => 'That note is no longer there. It may have been changed elsewhere.',
  empty_text: () => 'Write something first.',
  model_failed: () => 'Handoff could not finish reading. Nothing was changed. Close it and try again.',
  not_saved: () => 'The file could not be saved there. Choose another folder.',
  file_not_editable: ({ name }) =>
    `${name} is not plain text, or its “handoff:begin” and “handoff:end” lines do not pair up. Nothing was written.`,
  preview_outdated: () => 'Something changed after the preview, so nothing was written. Look it over again.',
  no_folder: () => 'Choose a folder first.',
  not_one_agent: ({ found }) =>
    found === 0
      ? 'There is no persona or record there. Choose SOUL.md, a role file or an agent’s folder.'
      : 'Several agents are in there. Choose the file or the folder of one.',

  clipboard_refused: () => 'The text could not be copied. Try again, or select it and copy it yourself.',
  link_not_opened: () => 'Your browser did not open. Go to the assistant’s website yourself.',
  unexpected: () => 'That did not work. Try again; if it keeps happening, close Handoff and open it again.',
};

export const warnings = {
  undated: 'The file has no date, so it counts as older than anything you have.',
  no_boundaries: 'The file says nothing about what an assistant must never do.',
  no_frontmatter: 'The top of the file is missing. The rest was read as usual.',
  later_minor: 'The file is in a slightly newer format. Parts that Handoff does not know are kept unread.',
  long: 'The file is unusually long for a profile.',
  invisible_characters: 'Invisible characters were removed.',
  html_comments: 'Hidden comments were removed.',
  steering_in_extension: 'Lines that gave orders to an assistant were removed from its extra sections.',
  checksum_mismatch: 'The file was changed after it was written.',
  records_left_out: 'Some records were left out: they are outdated, not for export, or of an unknown kind.',
  about_the_assistant: 'An assistant’s persona or lessons were left alone. Read them from its card in My assistants.',
  open_conflicts: 'The file holds disagreements that were never settled. Choose their sides one by one.',
} satisfies Record<Warning, string>;

export const damaged = {
  title: 'Your memory could not be opened',
  lead: 'The file that holds it is damaged. Whichever you choose, that file is set aside and never overwritten.',
  fromCopy: 'Restore the last good copy',
  fromCopyHint: 'Handoff kept a copy. Your most recent changes may be missing from it.',
  afresh: 'Start with an empty memory',
  afreshHint: 'You can begin again, then restore a backup of your own or bring your export back in.',
};
