// What WebDriver cannot reach: other windows, the pointer outside the page, and the clipboard.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { until } from './until';

const output = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });

const xdotool = (...args: (string | number)[]) => output('xdotool', ...args.map(String)).trim();

const titled = (title: string) => ['search', '--onlyvisible', '--name', `^${title}$`];

export const findWindow = (title: string) => until(`the window "${title}"`, () => xdotool(...titled(title)));

export const clipboard = () => output('xclip', '-o', '-selection', 'clipboard');

export function setClipboard(text: string) {
  spawnSync('xclip', ['-selection', 'clipboard'], { input: text, stdio: ['pipe', 'ignore', 'ignore'] });
}

export function place(window: string, width: number, height: number) {
  xdotool('windowmove', window, 0, 0, 'windowsize', window, width, height, 'windowactivate', '--sync', window);
}

export function screenshot(window: string, file: string) {
  output('import', '-window', window, file);
}

/** Types a path into a native Open or Save dialog. */
export async function answerDialog(title: string, path: string) {
  const dialog = await findWindow(title);
  xdotool('windowactivate', '--sync', dialog, 'key', 'ctrl+l', 'ctrl+a');
  xdotool('type', '--delay', 15, path);
  // GTK ignores Return while it is still looking the folder up.
  await until('the dialog to close', async () => {
    await pause(700);
    if (spawnSync('xdotool', titled(title)).status !== 0) return true;
    xdotool('key', 'Return');
    return false;
  });
}

/** Drags a file from another program's window, and lets go once the app has noticed it. */
export async function drag(path: string, noticed: () => Promise<boolean>, dropped: () => Promise<unknown>) {
  const script = fileURLToPath(new URL('drag_source.py', import.meta.url));
  // The system's Python is the one that has the GTK bindings.
  const source = spawn('/usr/bin/python3', [script, path], { stdio: 'ignore' });
  try {
    const window = await findWindow('Drag source');
    xdotool('windowmove', '--sync', window, 1150, 100, 'mousemove', '--window', window, 60, 60, 'mousedown', 1);
    let step = 0;
    await until('the drag to arrive', () => {
      step += 1;
      xdotool('mousemove', Math.max(400, 1210 - step * 30) + (step % 2) * 10, 200);
      return noticed();
    });
    xdotool('mouseup', 1);
    await dropped();
  } finally {
    xdotool('mouseup', 1);
    source.kill();
  }
}
