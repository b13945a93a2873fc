import { pathToFileURL } from 'node:url';
import { build, install } from './prepare.mjs';

install();
build();
// The command reads this process's arguments, so `npm start -- --lan` works.
await import(pathToFileURL('build/cli/pentacade.js').href);
