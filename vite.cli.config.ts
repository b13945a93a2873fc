import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    // As deep as src/server, so that one relative path finds dist/ from both.
    outDir: 'build/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'pentacade.js', chunkFileNames: '[name].js' } },
  },
});
