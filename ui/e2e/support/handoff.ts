// The built app, used as a person would use it.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'node:test';
import * as desktop from './desktop';
import { Driver, type Handle } from './driver';
import { TODAY } from './fixtures';
import { HEIGHT, inspect, WIDTH } from './inspect';
import * as page from './page';
import { until } from './until';

export const BINARY = process.env.HANDOFF_APP
  ? resolve(process.env.INIT_CWD ?? '.', process.env.HANDOFF_APP)
  : fileURLToPath(new URL('../../../target/debug/handoff-app', import.meta.url));

export const KEY = { tab: '\uE004', enter: '\uE006', space: '\uE00D', down: '\uE015', control: '\uE009' };

export class Handoff {
  readonly folder = mkdtempSync(join(tmpdir(), 'handoff-'));
  readonly library = join(this.folder, 'library');
  clicks = 0;
  #driver?: Driver;
  #window = '';

  get driver(): Driver {
    assert(this.#driver, 'the app is not running');
    return this.#driver;
  }

  get environment(): NodeJS.ProcessEnv {
    const home = join(this.folder, 'home');
    mkdirSync(home, { recursive: true });
    const folders = { HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
    const language = { LC_ALL: 'C.UTF-8', LANGUAGE: 'en' };
    return { ...process.env, ...folders, ...language, HANDOFF_HOME: this.library, HANDOFF_TODAY: TODAY };
  }

  /** Starts the app, or starts it again on the same library. */
  async launch(args: string[] = [], environment: NodeJS.ProcessEnv = {}) {
    await this.quit();
    this.#driver = await Driver.start(BINARY, args, { ...this.environment, ...environment });
    this.#window = await desktop.findWindow('Handoff');
    desktop.place(this.#window, WIDTH, HEIGHT);
    await until('the window’s size', async () => (await this.driver.run(() => innerWidth)) === WIDTH);
    await this.idle();
  }

  async quit() {
    await this.#driver?.stop();
    this.#driver = undefined;
  }

  file(name: string, content: string | Buffer): string {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  idle() {
    return until('the app to finish', () => this.driver.run(page.isIdle));
  }

  async find(name: string): Promise<Handle> {
    return (await until(`"${name}"`, () => this.driver.run(page.control, name, false))) as unknown as Handle;
  }

  /** Clicks each control in turn. A name may be cut short. */
  async click(...names: string[]) {
    for (const name of names) {
      const control = await this.find(name);
      await this.driver.script("arguments[0].scrollIntoView({ block: 'center' })", [control]);
      await this.driver.click(control);
      this.clicks += 1;
      await this.idle();
    }
  }

  /** Tabs to each control in turn and presses the space bar on it. */
  async operate(...names: string[]) {
    for (const name of names) {
      await this.tabTo(name);
      await this.press(KEY.space);
    }
  }

  async tabTo(name: string) {
    await this.find(name);
    for (let presses = 0; !(await this.driver.run(page.control, name, true)); presses++) {
      assert(presses < 150, `Tab never reaches "${name}"`);
      await this.driver.press(KEY.tab);
    }
  }

  async press(...keys: string[]) {
    await this.driver.press(...keys);
    await this.idle();
  }

  /** Pastes over whatever the focused field holds. */
  async paste(text: string) {
    desktop.setClipboard(text);
    await until('the clipboard', () => desktop.clipboard() === text);
    await this.driver.press(KEY.control, 'a');
    await this.driver.press(KEY.control, 'v');
    const value = () => this.driver.run(() => (document.activeElement as HTMLInputElement).value);
    await until('the pasted text', async () => (await value()) === text);
  }

  async fill(name: string, text: string) {
    await this.click(name);
    await this.paste(text);
  }

  async drop(path: string) {
    const hovering = async () => (await this.text('body')).includes('Let go to open it');
    await desktop.drag(path, hovering, () => until('the drop', async () => !(await hovering())));
    desktop.place(this.#window, WIDTH, HEIGHT);
  }

  text(selector = 'main') {
    return this.driver.run(page.visibleText, selector);
  }

  async see(words: string, selector = 'main') {
    await until(`"${words}"`, async () => (await this.text(selector)).includes(words));
  }

  async heading(words: string) {
    await this.see(words, 'h1');
    await this.idle();
  }

  /** The text on offer, having checked that the real clipboard holds exactly that. */
  async copied(): Promise<string> {
    await this.see('Copied.');
    const preview = await this.driver.run(() => document.querySelector('pre')?.textContent);
    assert(preview);
    assert.equal(desktop.clipboard(), preview);
    return preview;
  }

  inspect(name: string, settled: () => Promise<unknown> = () => this.idle()) {
    return inspect(this.driver, this.#window, name, settled);
  }
}

/** A test with an empty library and home folder of its own. */
export function scenario(name: string, body: (app: Handoff) => Promise<void>) {
  test(name, async (context) => {
    const app = new Handoff();
    try {
      await body(app);
    } catch (error) {
      context.diagnostic(
        `On screen: ${await Promise.resolve()
          .then(() => app.text('main'))
          .catch(String)}`,
      );
      throw error;
    } finally {
      await app.quit();
      rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
