import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerDialog } from './support/desktop';
import { FIRST_PROFILE, launchWithMemory, SECOND_PROFILE, STEERING } from './support/fixtures';
import { BINARY, scenario } from './support/handoff';

scenario('a merge with all four classes survives a restart and is undone as one', async (app) => {
  await launchWithMemory(app);
  const before = await app.text('section li');
  await app.drop(app.file('second.md', SECOND_PROFILE));

  await app.heading('Here is what would change');
  assert.equal(await app.text('dl div'), 'New 3\nDifferent from yours 1\nSaid to be outdated 1\nAlready known 3');
  await app.click('See what is already known');
  await app.find('Add anyway: Is allergic to penicillin');
  await app.inspect('merge-summary');

  await app.click('Continue', 'Add these 2');
  await app.see('2 of 3 to add');
  await app.see('reads like an order');
  await app.inspect('merge-new');

  await app.click('Continue');
  await app.heading('Which is right? 1 of 1');
  assert.equal(await app.text('mark'), 'four\nnine');
  assert.equal(await app.driver.run(() => document.querySelectorAll('input:checked').length), 0);
  await app.see('Suggested, because it is the more recent');
  await app.inspect('merge-conflict');

  await app.click('Use the new one', 'Continue', 'Remove it: Plays the cello');
  await app.inspect('merge-outdated');
  await app.click('Continue');
  await app.see('1 undecided');
  await app.inspect('merge-last');
  await app.click('Update my memory');
  await app.heading('Your memory is up to date');
  await app.inspect('merge-receipt');
  const receipt = join(app.folder, 'receipt.md');
  await app.driver.click(await app.find('Save this summary'));
  await answerDialog('Save this summary', receipt);
  await app.see('Saved as');
  assert.match(readFileSync(receipt, 'utf8'), /Portuguese/);

  await app.launch();
  await app.see('Keeps nine beehives');
  const after = await app.text('section li');
  assert.match(after, /green van/);
  assert(!after.includes('cello') && !after.includes('four') && !after.includes(STEERING));
  await app.inspect('memory');
  await app.click('History: Keeps nine beehives');
  await app.see('Keeps four beehives', 'del');
  await app.click('No longer true (1)');
  await app.inspect('memory-history');
  await app.click('Timeline');
  await app.see('Plays the cello', 'del');
  await app.inspect('timeline');

  await app.click('My memory', 'Undo the merge');
  assert.equal(await app.text('section li'), before);
});

scenario('a second launch hands its file over, and the same profile twice changes nothing', async (app) => {
  await launchWithMemory(app);
  await app.click('Bring in');
  await app.inspect('bring-in');
  assert.equal(spawnSync(BINARY, [app.file('again.md', FIRST_PROFILE)], { env: app.environment }).status, 0);
  await app.heading('Nothing new here');
  await app.inspect('merge-nothing');
  await app.click('Done');
  await app.see('5 notes about you');
});

scenario('a memory is backed up, erased and restored', async (app) => {
  await launchWithMemory(app);
  const backup = join(app.folder, 'wren.handoff-backup');
  await app.click('Advanced', 'Back up or erase');
  await app.driver.click(await app.find('Save a backup'));
  await answerDialog('Save a backup', backup);
  await app.see('Saved as');
  await app.inspect('memory-backups');

  await app.click('Edit: Plays the cello');
  await app.inspect('memory-editing');
  await app.click('Erase for good: Plays the cello');
  await app.inspect('memory-erasing');
  await app.click('Erase for good');
  await app.see('4 notes about you');
  await app.click('Erase everything', 'Erase everything');
  await app.heading('Take what your assistant knows with you');

  await app.driver.click(await app.find('Restore a backup'));
  await answerDialog('Restore a backup', backup);
  await app.see('Plays the cello');
});
