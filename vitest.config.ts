import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
