import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    // Speed is the benchmark's business; the limit only stops a test that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
