import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { SECOND_PROFILE } from './support/fixtures';
import { KEY, scenario } from './support/handoff';
import { until } from './support/until';

const ANSWER = `[2026-01-10] - Keeps four beehives
[2026-02-01] - Plays the cello in a quartet
[2026-02-20] - Is allergic to penicillin
[2026-03-04] - Dislikes coriander`;

scenario('export and merge by keyboard alone', async (app) => {
  const focused = () => app.text(':focus');
  await app.launch();
  await app.operate('Paste text');
  assert.equal(await focused(), 'Ask your old assistant');
  await app.tabTo('Paste its answer here');
  await app.paste(ANSWER);
  await app.operate('Read this text');
  await app.heading('Tick what is true');
  assert.equal(await focused(), 'Tick what is true about you');

  await app.operate('Dislikes coriander', 'Edit: Keeps four beehives', 'Save');
  assert(await app.driver.run(() => document.activeElement?.closest('li')?.textContent?.includes('beehives')));
  await app.operate('Continue', 'Skip to the buttons');
  assert.equal(await focused(), 'I have checked this');
  await app.operate('I have checked this', 'Copilot', 'Copy my profile');
  const copied = await app.copied();
  assert(copied.includes('cello') && !copied.includes('coriander'));
  assert.match(await app.driver.run(() => document.querySelector('[role=status]')?.textContent ?? ''), /^Copied/);
  await app.operate('Finish', 'Done');

  await app.operate('Bring in', 'Paste text');
  await app.tabTo('Paste its answer here');
  await app.paste(SECOND_PROFILE);
  await app.operate('Read this text');
  await app.heading('Here is what would change');
  await app.operate('Continue', 'Add: Is learning Portuguese', 'Continue');
  await app.heading('Which is right?');
  assert.match(await focused(), /^Which is right/);
  await app.tabTo('Keep mine');
  await app.press(KEY.down);
  await app.operate('Continue', 'Remove it: Plays the cello', 'Continue', 'Update my memory', 'Done');
  await app.see('Keeps nine beehives');
  assert.match(await app.text(), /Portuguese/);
  assert.doesNotMatch(await app.text(), /cello/);
  assert.equal(app.clicks, 0);
});

scenario('the window enlarges by keyboard, and follows the system’s theme and language', async (app) => {
  // The system may not have the locale, so the test compiles one of its own.
  execFileSync('localedef', ['-i', 'zh_CN', '-f', 'UTF-8', join(app.folder, 'zh_CN.UTF-8')]);
  await app.launch([], { GTK_THEME: 'Adwaita:dark', LOCPATH: app.folder, LC_ALL: 'zh_CN.UTF-8', LANGUAGE: 'zh_CN' });
  assert.equal(await app.driver.run(() => getComputedStyle(document.documentElement).colorScheme), 'dark');
  const width = () => app.driver.run(() => innerWidth);
  const before = await width();
  await app.press(KEY.control, '=');
  await until('larger text', async () => (await width()) < before);
  await app.heading('把助手对你的了解一起带走');
});
