// The checks that every screen must pass. With HANDOFF_SCREENSHOTS set to a folder, pictures are taken too.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import axe from 'axe-core';
import { screenshot } from './desktop';
import type { Driver } from './driver';
import * as page from './page';
import { until } from './until';

const PICTURES = process.env.HANDOFF_SCREENSHOTS;

/** The smallest window that is promised, or the usual one for pictures. */
export const [WIDTH, HEIGHT] = PICTURES ? [1080, 740] : [800, 600];

/** Each language once and each theme once, ending as the tests expect it. */
const LOOKS = [
  { language: 'zh-CN', dark: true },
  { language: 'en', dark: false },
];

export async function inspect(driver: Driver, window: string, name: string, settled: () => Promise<unknown>) {
  if (!(await driver.script("return 'axe' in window"))) await driver.script(axe.source);

  async function picture(suffix: string) {
    if (!PICTURES) return;
    mkdirSync(PICTURES, { recursive: true });
    await pause(350);
    screenshot(window, join(PICTURES, `${name}-${suffix}.png`));
  }

  async function zoomTo(factor: number) {
    await driver.run(page.zoom, factor);
    await until('the zoom', async () => (await driver.run(() => innerWidth)) === WIDTH / factor);
  }

  for (const { language, dark } of LOOKS) {
    const look = `${language}-${dark ? 'dark' : 'light'}`;
    await driver.run(page.dress, language, dark);
    await settled();
    await picture(look);
    assert.deepEqual(await driver.run(page.violations), [], `${name}, ${look}: accessibility`);
    assert.deepEqual(await driver.run(page.cutOff), [], `${name}, ${look}: cut off`);
    assert.doesNotMatch(await driver.run(page.visibleText, 'body'), /\bsafe(ly)?\b|安全|undefined|\[object/i);
  }

  // The second leaves 320 pixels of the smallest window, at which text must still reflow.
  for (const factor of [2, 2.5]) {
    await zoomTo(factor);
    for (const { language, dark } of LOOKS) {
      await driver.run(page.dress, language, dark);
      await settled();
      assert.deepEqual(await driver.run(page.cutOff), [], `${name}, ${language}: cut off at ${factor * 100}%`);
    }
  }
  await picture('en-enlarged');
  await zoomTo(1);
  // Once its rules have been edited, WebKit looks at the window's size again only when they next change.
  await driver.run(page.dress, 'en', false);
}
