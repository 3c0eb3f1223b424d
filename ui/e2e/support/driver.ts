// The little of the WebDriver protocol that the tests need, spoken to WebKit's own driver.

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { until } from './until';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export type Handle = { [ELEMENT]: string };

export class Driver {
  private constructor(
    private readonly process: ChildProcess,
    private address: string,
  ) {}

  static async start(binary: string, args: string[], env: NodeJS.ProcessEnv): Promise<Driver> {
    const port = await freePort();
    const child = spawn('WebKitWebDriver', [`--port=${port}`], {
      env: { ...env, TAURI_WEBVIEW_AUTOMATION: 'true' },
      stdio: 'ignore',
      // Its own process group, so that the app ends with it.
      detached: true,
    });
    await once(child, 'spawn');
    const driver = new Driver(child, `http://127.0.0.1:${port}`);
    try {
      await until('the driver', () => driver.send('GET', '/status'));
      const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args }, timeouts: { script: 120_000 } };
      const session = await driver.send<{ sessionId: string }>('POST', '/session', { capabilities: { alwaysMatch } });
      driver.address += `/session/${session.sessionId}`;
      return driver;
    } catch (error) {
      await driver.stop();
      throw error;
    }
  }

  /** Ends the app without warning, as a power cut would. */
  async stop() {
    const { pid, exitCode, signalCode } = this.process;
    if (!pid || exitCode !== null || signalCode !== null) return;
    process.kill(-pid, 'SIGKILL');
    await once(this.process, 'exit');
  }

  /** Runs a function in the page. It cannot use anything from outside itself. */
  run<Args extends unknown[], Value>(work: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>> {
    // tsx wraps named functions in a helper that the page lacks.
    return this.script(`const __name = (it) => it; return (${work})(...arguments);`, args);
  }

  script<Value>(script: string, args: unknown[] = []): Promise<Value> {
    return this.send('POST', '/execute/sync', { script, args });
  }

  click(element: Handle) {
    return this.send('POST', `/element/${element[ELEMENT]}/click`, {});
  }

  /** Holds the keys down in order, then lets them go. */
  press(...keys: string[]) {
    const down = keys.map((value) => ({ type: 'keyDown', value }));
    const up = keys.map((value) => ({ type: 'keyUp', value })).reverse();
    return this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...down, ...up] }] });
  }

  private async send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(this.address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
