// Runs the tests on a screen and a session bus of their own. Arguments name test files; without any, all tests run.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('.', import.meta.url));
const wanted = process.argv.slice(2);
const files = readdirSync(folder).filter((file) =>
  wanted.length === 0 ? file.endsWith('.test.ts') : wanted.some((name) => file.startsWith(`${name}.`)),
);
if (files.length === 0) throw new Error(`No test file is named ${wanted.join(' or ')}.`);

const screen = ['--auto-servernum', '--server-args=-screen 0 1440x1000x24'];
const withWindowManager = ['sh', '-c', 'openbox >/dev/null 2>&1 & exec "$@"', 'sh'];
const tests = [process.execPath, '--import=tsx', '--test', '--test-concurrency=1', '--test-reporter=spec', ...files];

const { status, error } = spawnSync('xvfb-run', [...screen, 'dbus-run-session', '--', ...withWindowManager, ...tests], {
  cwd: folder,
  stdio: 'inherit',
  env: { ...process.env, NO_AT_BRIDGE: '1', GTK_USE_PORTAL: '0', GIO_USE_VFS: 'local', GDK_BACKEND: 'x11' },
});
if (error) throw error;
process.exit(status ?? 1);
