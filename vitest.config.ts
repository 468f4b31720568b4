import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Rules keep no state and their tests mock nothing, so these files need not each load the games anew.
      { extends: true, test: { name: 'games', include: ['src/systems/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: { name: 'rest', include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'], exclude: ['src/systems/**'] },
      },
    ],
    // Speed is the benchmark's business; the limit only stops a test that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
