import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const FOLDER = '/games/arcade/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

function builtFiles() {
  const names = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter(
    (name) => !/^assets$|\.(br|gz)$/.test(name),
  );
  return new Map(names.map((name) => [name.replace('\\', '/'), readFileSync(`dist/${name}`)]));
}

/** The same site as a later build would write it, with a new name for every script. */
function nextRelease(files) {
  const rename = (text) => text.replace(/-[\w-]{8}\.js\b/g, '-next$&');
  const rewrite = (name, bytes) =>
    /\.(js|html)$/.test(name) ? rename(String(bytes)).replaceAll('revision:"', 'revision:"next') : bytes;
  return new Map(Array.from(files, ([name, bytes]) => [rename(name), rewrite(name, bytes)]));
}

/** Serves the build from a sub-folder, as a host that knows only files would. */
export async function startStaticHost() {
  let files = builtFiles();
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || 'index.html' : '';
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(files.has(name) ? 200 : 404, { 'content-type': type }).end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    deploy: () => void (files = nextRelease(files)),
    stop: () => server.close().closeAllConnections(),
  };
}
