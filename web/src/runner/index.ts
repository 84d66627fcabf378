// Runs a learner's program in a sandbox, on one input after another.
import { javascriptHost } from "./javascript/host";
import type { Outcome } from "./protocol";
import { pythonHost } from "./python/host";
import type { Sandbox } from "./sandbox";

export type { Outcome };
export type CodeLanguage = "javascript" | "python";

export interface Runner {
  /** One run at a time. The runner is usable again after any outcome. */
  run(input: string): Promise<Outcome>;
}

export const timeLimitMs: Record<CodeLanguage, number> = { javascript: 3000, python: 10_000 };

export function canRun(language: CodeLanguage): boolean {
  return language === "javascript" || PYTHON_FILES.length > 0;
}

/**
 * Rejects if the language cannot be loaded. Aborting ends any run at once (its promise rejects) and releases the
 * sandbox, so abort when the check is over.
 */
export async function startRunner(
  language: CodeLanguage,
  pasted: string,
  abort: AbortSignal,
  onLoading: (fraction: number) => void,
): Promise<Runner> {
  abort.throwIfAborted();
  // Blogs turn spaces into non-breaking ones and pad empty lines with zero-width ones.
  const source = pasted.replaceAll("\u00a0", " ").replaceAll("\u200b", "");
  const host = language === "python" ? pythonHost(onLoading) : javascriptHost(source);
  let opening = host.open();
  const aborted = new Promise<never>((_, reject) => {
    abort.addEventListener("abort", () => {
      reject(abort.reason);
      host.release(opening);
    });
  });
  const unlessAborted = <T>(work: Promise<T>): Promise<T> => Promise.race([aborted, work]);

  /** Waits for the sandbox, and gives the program's syntax error if it has one. */
  async function started(sandbox: Sandbox): Promise<Outcome | undefined> {
    const report = await unlessAborted(sandbox.started);
    if (report.kind === "ready") return undefined;
    if (report.kind === "crashed") return host.explainFailedStart(report);
    throw new Error("The sandbox did not start");
  }

  const syntaxError = await started(await unlessAborted(opening));
  return {
    async run(input) {
      let sandbox = await unlessAborted(opening);
      if (syntaxError) return syntaxError;
      if (!(await unlessAborted(sandbox.usable))) {
        opening = host.open();
        sandbox = await unlessAborted(opening);
        await started(sandbox);
      }
      return unlessAborted(sandbox.run({ source, input, limitMs: timeLimitMs[language] }));
    },
  };
}
