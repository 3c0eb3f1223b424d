import assert from 'node:assert/strict';
import { launchWithMemory } from './support/fixtures';
import { scenario } from './support/handoff';

const ANSWER = `[unknown] - Keep answers short
[unknown] - Never post anything for me
[2026-06-15] - Keeps nine beehives
[2026-06-15] - Drives an old green van`;

scenario('two assistants fall behind, one is updated, and what it lost is reported', async (app) => {
  const standings = () => app.text('li h2, li h2 + .tag');
  await launchWithMemory(app);
  await app.click('My assistants');
  await app.see('No assistant has your profile yet');
  await app.inspect('assistants-none');

  await app.click('Send to an assistant', 'I have checked this', 'ChatGPT', 'Copy my profile', 'Finish');
  await app.click('Give it to another assistant', 'Copilot', 'Copy my profile', 'Finish', 'Done', 'My assistants');
  assert.equal(await standings(), 'ChatGPT\nUp to date\nCopilot\nUp to date');

  await app.click('My memory', 'Edit: Keeps four beehives');
  await app.fill('Wording', 'Keeps nine beehives');
  await app.click('Save', 'Edit: Plays the cello', 'No longer true: Plays the cello', 'My assistants');
  assert.equal(await standings(), 'ChatGPT\n2 changes behind\nCopilot\n2 changes behind');
  await app.inspect('assistants');

  await app.click('Copy the update: ChatGPT');
  const update = await app.copied();
  assert(update.includes('nine beehives') && update.includes('cello') && !update.includes('penicillin'));
  await app.inspect('update');
  await app.click('Copy again');
  assert.equal(await app.copied(), update);
  await app.click('Finish');
  assert.equal(await standings(), 'ChatGPT\nUp to date\nCopilot\n2 changes behind');

  await app.click('Check what arrived: ChatGPT');
  await app.fill('Paste its answer here', ANSWER);
  await app.inspect('arrival');
  await app.click('Compare with what I sent');
  await app.see('Lost (1) Is allergic to penicillin');
  await app.see('Drives an old green van');
  await app.inspect('arrival-result');
  await app.click('Send it again');
  const again = await app.copied();
  assert(again.includes('penicillin') && !again.includes('beehives'));
});

scenario('an assistant that may not hear of health is not told of it', async (app) => {
  await launchWithMemory(app);
  await app.click('My assistants', 'Add an assistant', 'Add', 'What it may hear', 'Health', 'Pause or retire it');
  await app.inspect('assistants-settings');
  await app.click('Give it my profile', 'Copy my profile');
  const copied = await app.copied();
  assert(copied.includes('beehives') && !copied.includes('penicillin'));
  await app.click('Finish', 'Pause or retire it', 'Retired', 'Advanced');
  await app.see('Retired', '.tag');
  await app.see('Assistant number 1.');
});

scenario('a year on, upkeep asks what is still true', async (app) => {
  await launchWithMemory(app);
  await app.click('Upkeep');
  await app.see('Nothing needs your attention');
  await app.inspect('upkeep-fresh');
  await app.click('My assistants', 'Add an assistant', 'Add');
  await app.launch([], { HANDOFF_TODAY: '2027-06-15' });
  await app.click('Upkeep');
  await app.see('Is this still true?');
  await app.see('ChatGPT is 5 changes behind');
  await app.inspect('upkeep');
  await app.click('Still true: Keeps four beehives', 'Set aside: Plays the cello');
  assert.doesNotMatch(await app.text(), /beehives|cello/);
  await app.click('My memory', 'Set aside (1)', 'Bring back: Plays the cello');
  await app.see('5 notes about you');
  await app.click('Upkeep', 'Copy the update');
  await app.heading('Give your profile to ChatGPT');
});
