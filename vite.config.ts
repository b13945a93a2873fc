import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { CHUNK_GROUPS } from './scripts/chunk-groups';
import { installable } from './scripts/installable';
import { lettering } from './scripts/lettering';
import { linkPreview } from './scripts/link-preview';
import { licences } from './scripts/licences';
import { openingIndex } from './scripts/opening-index/plugin';
import { precompress } from './scripts/precompress';
import { sizeBudget } from './scripts/size-budget';

const server = process.env.SERVER_URL;

export default defineConfig(({ mode }) => ({
  // Relative paths let dist/ work from any folder of any static host.
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    lettering(),
    openingIndex(),
    linkPreview(),
    mode === 'production' && [licences(), installable(), precompress(), sizeBudget()],
  ],
  // Constants stay `const`, which lets the browser fold them into the chess engine's loops.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    target: browserslistToEsbuild(),
    // Three.js is one large chunk, which only the games that need it load.
    chunkSizeWarningLimit: 1200,
    // The content security policy allows no fonts as data URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The groups suit the arcade's own entry, which loads the play layer late.
    rolldownOptions: mode === 'production' ? { output: { codeSplitting: { groups: CHUNK_GROUPS } } } : {},
  },
  server: {
    host: '127.0.0.1',
    proxy: server ? { '^/(healthz|api/|socket\\.io/)': { target: server, ws: true } } : undefined,
  },
}));
