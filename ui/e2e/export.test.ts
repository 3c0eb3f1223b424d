import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerDialog, clipboard } from './support/desktop';
import { chatGptExport, longList, SECRET } from './support/fixtures';
import { scenario } from './support/handoff';

scenario('a dropped export is reviewed, checked and copied', async (app) => {
  const source = app.file('conversations.json', chatGptExport());
  await app.launch();
  assert.equal(await app.text('nav'), '', 'nothing but the first job shows before there is a memory');
  await app.inspect('start');

  await app.drop(source);
  await app.heading('Tick what is true');
  await app.see('2 conversations');
  await app.see('Collects <b>bold</b> labels');
  assert.equal(await app.text('main b, main img'), '');
  await app.inspect('review');
  await app.click('1 skipped');
  await app.see('Chats marked as not to be remembered');

  await app.click('Is building a cedar canoe', 'Include my city', 'Source: Is allergic', 'Edit: Is allergic');
  await app.fill('Wording', 'Is allergic to penicillin and to wasps.');
  await app.inspect('review-editing');
  await app.click('Save', 'Add my own: Boundaries');
  await app.fill('Your note', 'Never suggest pesticides.');
  await app.click('Add note');
  await app.fill('Search all notes', 'zeppelin');
  await app.see('No note has those words');
  await app.inspect('review-no-match');
  await app.click('Clear the search', 'Continue');

  await app.heading('Check what is hidden');
  await app.see('Secret key');
  await app.fill('A name or word', 'market');
  await app.click('Hide');
  await app.find('Stop hiding: market');
  await app.inspect('privacy');
  await app.click('Secrets you once pasted');
  assert(!(await app.text()).includes(SECRET));
  await app.click('I have checked this');

  await app.heading('Where is your profile going?');
  await app.inspect('destination');
  await app.click('ChatGPT');
  await app.inspect('deliver');
  await app.click('It already knows me', 'Copy my profile');
  const copied = await app.copied();
  for (const kept of ['Bristol', 'wasps', 'Never suggest pesticides', 'wait for my decision']) {
    assert(copied.includes(kept), kept);
  }
  for (const gone of [SECRET, 'canoe', 'market', 'spoons']) assert(!copied.includes(gone), gone);

  await app.click('Finish');
  await app.see('Keep it to yourself');
  await app.inspect('receipt');
  await app.click('Give it to another assistant', 'Another assistant', 'Back');
  const saved = join(app.folder, 'profile.md');
  await app.driver.click(await app.find('Save as a file'));
  await answerDialog('Save as a file', saved);
  await app.see(`Saved as ${saved}`);
  assert.match(readFileSync(saved, 'utf8'), /handoff_version[^]*wasps/);
  await app.click('Done');
  await app.heading('My memory');
  await app.see('wasps');
  assert.equal(readFileSync(source, 'utf8'), chatGptExport());
});

scenario('a file from the native dialog is on the clipboard within eight clicks', async (app) => {
  await app.launch();
  await app.driver.click(await app.find('Choose a file'));
  await answerDialog('Choose a file', app.file('conversations.json', chatGptExport()));
  // The button, then the file and Open in the dialog.
  app.clicks = 3;
  await app.heading('Tick what is true');
  await app.click('Continue', 'I have checked this', 'Gemini', 'Copy my profile');
  assert.match(await app.copied(), /beekeeper/);
  assert.equal(app.clicks, 7);
});

scenario('a long list is paged, only what was shown goes out, and it goes in parts', async (app) => {
  await app.launch([app.file('memories.txt', longList(200))]);
  await app.heading('Tick what is true');
  await app.see('1–50 of 200');
  await app.click('Next');
  await app.see('51–100 of 200');
  assert.equal(await app.driver.run(() => document.querySelectorAll('main li').length), 50);
  await app.click('Continue');
  await app.see('You have not seen 100 ticked notes');
  await app.inspect('review-unseen');
  await app.click('Show them');
  await app.see('1–50 of 100');
  await app.click('Leave out these 50', 'Continue', 'Go on without them');
  await app.see('100 notes will go out');

  await app.click('I have checked this', 'Copilot');
  await app.inspect('deliver-parts');
  await app.click('Copy part 1 of 2');
  const first = await app.copied();
  await app.click('Go on to part 2', 'Copy part 2 of 2');
  assert.equal(`${first}${await app.copied()}`.match(/Owns jar/g)?.length, 100);
  await app.click('Back', 'ChatGPT', 'Custom instructions');
  await app.see('Did not fit');

  // What was passed over was not refused, so it waits in the inbox.
  await app.click('Back', 'Not now', 'Upkeep');
  await app.inspect('upkeep-inbox');
  await app.click('Keep: Owns jar', 'My memory');
  await app.see('101 notes about you');
});

scenario('without an export there are steps, a question to ask, and five to answer', async (app) => {
  await app.launch();
  await app.click('I have no export yet');
  await app.inspect('guide');
  await app.click('Gemini');
  await app.see('Google Takeout');
  await app.inspect('guide-steps');
  await app.click('Ask my old assistant', 'Copy the question');
  assert.match(clipboard(), /List everything you have stored/);
  await app.inspect('paste');
  await app.fill('Paste its answer here', '[2026-05-01] - Keeps four beehives');
  await app.click('Read this text');
  await app.see('There is not much here yet');
  await app.inspect('review-thin');

  await app.click('Answer five questions');
  await app.inspect('questions');
  await app.fill('What should an assistant never do?', 'Never book anything for me.');
  await app.click('Continue');
  await app.heading('Tick what is true');
  assert.match(await app.text(), /Keeps four beehives[^]*Never book anything/);

  await app.launch();
  await app.inspect('start-resume');
  await app.click('Pick up where I left off');
  assert.match(await app.text(), /Keeps four beehives[^]*Never book anything/);
});

scenario('the sample goes all the way and leaves nothing behind', async (app) => {
  await app.launch();
  await app.click('Try it with a made-up person');
  await app.see('This is a made-up person');
  await app.inspect('sample-review');

  const said = await app.driver.run(() => {
    const rows = [...document.querySelectorAll<HTMLElement>('main li')];
    const once = rows.find(({ innerText }) => innerText.includes('From a chat') && !innerText.includes('Came up'));
    return once?.querySelector('label')?.innerText.trim();
  });
  assert(said);
  await app.click(`Source: ${said}`, 'This chat was not me');
  assert(!(await app.text()).includes(said));
  await app.click('Undo');
  await app.see(said);

  await app.click('Continue');
  await app.inspect('sample-privacy');
  await app.click('I have checked this', 'Another assistant', 'Copy my profile');
  await app.copied();
  await app.click('Finish', 'Done');
  await app.heading('Take what your assistant knows with you');
});
