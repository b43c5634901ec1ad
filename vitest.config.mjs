import { defineConfig } from "vitest/config";

// The limits only catch a hang. Speed is the benchmark's business.
export default defineConfig({
  define: { GOSSET_VERSION: JSON.stringify("0.0.0") },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/vscode/**", "test/r/**"],
          testTimeout: 180_000,
          isolate: false,
        },
      },
      { test: { name: "r", include: ["test/r/*.test.ts"], testTimeout: 180_000 } },
      {
        test: {
          name: "vscode",
          include: ["test/vscode/**/*.test.ts"],
          testTimeout: 240_000,
          hookTimeout: 300_000,
          fileParallelism: false,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
