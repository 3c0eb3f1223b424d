import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerDialog } from './support/desktop';
import { launchWithMemory } from './support/fixtures';
import { KEY, scenario } from './support/handoff';

scenario('a coding agent gets its file, a hand edit comes back, and its card takes a persona', async (app) => {
  const file = join(app.folder, 'home', '.claude', 'CLAUDE.md');
  await launchWithMemory(app);
  await app.click('Advanced', 'Set up a coding agent');
  await app.see('Plays the cello');
  await app.inspect('agent');
  await app.click('Write this');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/- Plays the cello.*\n/, ''));

  await app.click('Done', 'My assistants', 'Update its files: Claude Code');
  await app.see('You made 1 change');
  await app.click('Back', 'Advanced', 'Persona and lessons');
  await app.tabTo('Read SOUL.md');
  await app.driver.press(KEY.space);
  await answerDialog('Read SOUL.md or a role file…', app.file('SOUL.md', '- **Name:** Pip\n- **Vibe:** dry\n'));
  await app.click('Vibe: dry');
  await app.inspect('persona-offer');
  await app.click('Save these');
  await app.inspect('persona');
  const values = await app.driver.run(() =>
    [...document.querySelectorAll('main input')].map((it) => (it as HTMLInputElement).value),
  );
  assert.deepEqual(values, ['Pip', '', '', '']);

  await app.click('Back', 'Update its files: Claude Code', 'Review my changes');
  await app.heading('would change');
});

scenario('the memory is saved in another format', async (app) => {
  const file = join(app.folder, 'store.json');
  await launchWithMemory(app);
  await app.click('Send to an assistant', 'I have checked this', 'Advanced', 'Portable AI Memory');
  await app.inspect('formats');
  await app.tabTo('Save in this format');
  await app.driver.press(KEY.space);
  await answerDialog('Save in this format…', file);
  await app.see('Saved as');
  assert(readFileSync(file, 'utf8').includes('"content": "Keeps four beehives"'));
});
