// Derives a Prisma client for each database from prisma/schema.prisma.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const GENERATED = 'src/server/store/generated';
const PROVIDERS = { sqlite: 'sqlite', postgres: 'postgresql' };

// Generating needs no schema engine, but Prisma downloads one unless it is pointed at some program.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
const schema = readFileSync('prisma/schema.prisma', 'utf8');

mkdirSync(GENERATED, { recursive: true });
for (const [name, provider] of Object.entries(PROVIDERS)) {
  const file = join(GENERATED, `${name}.prisma`);
  writeFileSync(
    file,
    schema.replace('"OUTPUT"', `"${name}"`).replace('provider = "sqlite"', `provider = "${provider}"`),
  );
  const args = ['node_modules/prisma/build/index.js', 'generate', '--no-hints', '--schema', file];
  execFileSync(process.execPath, args, { env });
}
