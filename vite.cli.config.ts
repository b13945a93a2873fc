import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    // As deep as src/server, so that one relative path finds dist/ from both.
    outDir: 'build/cli',
    target: 'node20',
    rolldownOptions: {
      input: { pentacade: 'src/cli/main.ts', 'bot-task': 'src/server/bot-task.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
});
