import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chatGptExport, hugeExport, launchWithMemory } from './support/fixtures';
import { scenario } from './support/handoff';
import { holdAnswer } from './support/page';

const PHOTO = Buffer.concat([Buffer.from('ffd8ffe000104a464946', 'hex'), Buffer.alloc(2000)]);

scenario('a photo is refused with what to do next, and an open review is kept', async (app) => {
  const photo = app.file('holiday.jpg', PHOTO);
  await app.launch([photo]);
  await app.see('holiday.jpg is not an export', '[role=alert]:focus');
  await app.inspect('start-problem');

  await app.driver.run(holdAnswer, 'open_arrivals');
  await app.drop(app.file('conversations.json', chatGptExport()));
  await app.see('Reading…', 'h1');
  await app.inspect('reading', () => app.see('', 'progress'));
  await app.driver.run(() => dispatchEvent(new Event('release')));
  await app.heading('Tick what is true');

  await app.drop(photo);
  await app.see('holiday.jpg is not an export', '[role=alert]');
  await app.see('beekeeper');
});

scenario('a file past a limit is refused by name', async (app) => {
  await app.launch([app.file('conversations.json', `[{"mapping":${'['.repeat(200)}${']'.repeat(200)}}]`)]);
  await app.see('conversations.json is nested far more deeply', '[role=alert]');
  await app.inspect('past-limit');

  const lines = Array.from({ length: 1500 }, (_, n) => `- Owns jar ${n}${' and a lid'.repeat(150)}`);
  await app.drop(app.file('jars.md', `---\nhandoff_version: "2.0"\n---\n\n## 事实\n${lines.join('\n')}`));
  await app.see('far more than any profile', '[role=alert]');
  await app.inspect('too-many-claims');
});

scenario('Cancel stops a long reading', async (app) => {
  await app.launch();
  await app.drop(app.file('conversations.json', hugeExport()));
  await app.see('conversations so far');
  await app.click('Cancel');
  await app.see('Stopped. Nothing was changed.');
  await app.heading('Take what your assistant knows with you');
});

scenario('a damaged library is set aside, and its last good copy restored', async (app) => {
  await launchWithMemory(app);
  await app.quit();
  writeFileSync(join(app.library, 'library.sqlite'), 'not a database '.repeat(500));
  await app.launch();
  await app.heading('Your memory could not be opened');
  await app.inspect('damaged');
  await app.click('Restore the last good copy');
  await app.heading('My memory');
  assert.match(await app.text(), /Keeps four beehives/);
});
