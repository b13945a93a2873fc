import { spawn } from 'node:child_process';
import { install } from './prepare.mjs';

install();

const port = process.env.PORT ?? '4174';
const env = { ...process.env, SERVER_URL: `http://127.0.0.1:${port}` };
const commands = [
  ['node_modules/tsx/dist/cli.mjs', 'watch', 'src/cli/main.ts', 'serve', '--no-site', '--port', port],
  ['node_modules/vite/bin/vite.js', '--clearScreen', 'false', ...process.argv.slice(2)],
];
const children = commands.map((args) =>
  spawn(process.execPath, args, { env, stdio: ['ignore', 'inherit', 'inherit'] }),
);

/** @returns {void} */
function stopAll() {
  for (const child of children) child.kill();
}

for (const child of children) child.on('exit', stopAll);
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
