import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    // As deep as src/server, so that one relative path finds dist/ from both.
    outDir: 'build/cli',
    target: 'node20',
    rolldownOptions: {
      input: { pentacade: 'src/cli/main.ts', tasks: 'src/server/tasks.ts' },
      // Constants stay `const`, which lets V8 fold them into the chess engine's loops.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js', topLevelVar: false },
    },
  },
});
