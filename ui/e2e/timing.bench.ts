// Times the window. `scripts/bench window` runs it on the release build, with a large export in HANDOFF_EXPORT.

import { setTimeout as pause } from 'node:timers/promises';
import { Driver } from './support/driver';
import { longList } from './support/fixtures';
import { BINARY, type Handoff, scenario } from './support/handoff';
import * as page from './support/page';
import { until } from './support/until';

const EXPORT = process.env.HANDOFF_EXPORT ?? '';
const REPEATS = 3;
// Hiding takes long enough to be cancelled only where there are thousands of names to look at.
const MANY_NAMES = [
  '---\nhandoff_version: "1.0"\n---\n## 5. Facts',
  ...Array.from({ length: 5000 }, (_, n) => `- Knows Kit${n}`),
].join('\n');

const show = (label: string, times: number[]) => console.log(`${label}: ${times.map(Math.round).join(', ')} ms`);

/** Clicks in the page, and gives the time until it has been drawn again with nothing left to do. */
function timedClick(control: unknown): Promise<number> {
  const started = performance.now();
  (control as HTMLElement).click();
  return new Promise((resolve) => {
    const look = () => {
      const isDone = document.querySelector('main[data-busy=false] h1') && !document.querySelector('progress');
      requestAnimationFrame(isDone ? () => resolve(performance.now() - started) : look);
    };
    requestAnimationFrame(look);
  });
}

/** The longest time for which the reading screen stood still. */
function longestStandstill(): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      if (document.querySelector('progress')) return;
      observer.disconnect();
      resolve(longest);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}

const click = async (app: Handoff, name: string) => app.driver.run(timedClick, await app.find(name));

scenario('launch', async (app) => {
  const times = [];
  for (let run = 0; run < REPEATS; run++) {
    const started = performance.now();
    const driver = await Driver.start(BINARY, [], app.environment);
    await until('the start screen', () => driver.run(page.isIdle));
    times.push(performance.now() - started);
    await driver.stop();
  }
  show('From launch to a usable start screen, with the test driver’s own start', times);
});

scenario('progress', async (app) => {
  await app.launch();
  await app.drop(EXPORT);
  await app.see('Reading…', 'h1');
  show('Longest time without a change of progress', [await app.driver.run(longestStandstill)]);
});

scenario('cancel', async (app) => {
  const times = [];
  await app.launch();
  for (const stage of ['Opening your chats', 'Finding what matters', 'Looking for repeats', 'Hiding private']) {
    await app.drop(stage === 'Hiding private' ? app.file('names.md', MANY_NAMES) : EXPORT);
    await app.see(stage);
    times.push(await click(app, 'Cancel'));
    await app.see('Stopped.');
  }
  show('Cancel, in each of the four stages', times);
});

scenario('long list', async (app) => {
  await app.launch([app.file('memories.txt', longList(5000))]);
  await app.heading('Tick what is true');
  await pause(500);
  for (const name of ['Owns jar number', 'Next']) {
    const times = [];
    for (let run = 0; run < REPEATS; run++) times.push(await click(app, name));
    show(`Among 5,000 claims, ${name === 'Next' ? 'turning the page' : 'ticking one'}`, times);
  }
});
