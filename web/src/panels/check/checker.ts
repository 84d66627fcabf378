import { computed, effect, signal } from "@preact/signals";
import { ask } from "../../engine/client";
import { Fault } from "../../engine/fault";
import type { Grid } from "../../engine/generated";
import { type Job, job } from "../../engine/job";
import { type CodeLanguage, canRun, startRunner, timeLimitMs } from "../../runner";
import { remember, type SharedText, sharedText } from "../../state/storage";
import { activeProblem } from "../../state/view";
import type { Workspace } from "../../state/workspace";
import { Examination } from "./examine";
import { judgeReport } from "./report";
import { starters } from "./starters";
import type { Verdict } from "./verdict";

/** "other" is every language that goes through the test pack. */
export const codeLanguages = ["python", "javascript", "other"] as const;
export type Choice = (typeof codeLanguages)[number];
export const codeLanguage = remember<Choice>(
  "codeLanguage",
  codeLanguages,
  signal(canRun("python") ? "python" : "javascript"),
);

/** The chosen language, if it runs in this page. */
export const runnable = computed((): CodeLanguage | undefined => {
  const choice = codeLanguage.value;
  return choice !== "other" && canRun(choice) ? choice : undefined;
});

interface Request {
  readonly language: CodeLanguage | undefined;
  readonly text: string;
  /** Given for "Run on my board". */
  readonly grid: Grid | undefined;
}

/** One problem's code, and the check of it. A check goes on behind the other panels, but not behind another problem. */
export class Checker {
  private readonly programs: Record<CodeLanguage, SharedText>;
  private readonly pastedReport = signal("");
  private readonly request = signal<Request | undefined>(undefined);
  private readonly check = job(
    () => this.request.value,
    (request, report: (verdict: Verdict) => void, abort) => this.run(request, report, abort).then(report),
  );

  /** The program or, for the test pack, the pasted report. */
  readonly text = computed(() => {
    const language = runnable.value;
    return language ? (this.programs[language].text.value ?? starters[language]) : this.pastedReport.value;
  });
  /** Undefined until a check is asked for. */
  readonly status = computed((): Job<Verdict> | undefined => this.request.value && this.check.value);
  /** Whether the text has changed since it was checked. */
  readonly outdated = computed(() => this.request.value !== undefined && this.request.value.text !== this.text.value);

  constructor(readonly workspace: Workspace) {
    const program = (language: CodeLanguage): SharedText => sharedText(`${workspace.problem}.code.${language}`);
    this.programs = { python: program("python"), javascript: program("javascript") };
    effect(() => {
      runnable.value; // a verdict belongs to its language
      this.stop();
    });
    effect(() => {
      if (activeProblem.value !== workspace.problem && !this.check.peek().done) this.stop();
    });
  }

  /** Code is saved as it is typed, and so always before it runs. */
  type(text: string): void {
    const language = runnable.value;
    if (language) this.programs[language].write(text);
    else this.pastedReport.value = text;
  }

  start(grid?: Grid): void {
    this.request.value = { language: runnable.value, text: this.text.value, grid };
  }

  stop(): void {
    this.request.value = undefined;
  }

  private async run(
    { language, text, grid }: Request,
    report: (verdict: Verdict) => void,
    abort: AbortSignal,
  ): Promise<Verdict> {
    const { problem } = this.workspace;
    if (!language) return judgeReport(problem, text);
    const own = grid && (await ask("check.own", { problem, grid }));
    const over = new AbortController();
    const onLoading = (done: number): void => report({ state: "running", phase: "loading", done, all: 1 });
    try {
      const runner = await startRunner(language, text, AbortSignal.any([abort, over.signal]), onLoading).catch(
        (cause: unknown) => Promise.reject(new Fault("downloadFailed", { message: String(cause) })),
      );
      const examination = new Examination(problem, runner, timeLimitMs[language], report);
      return await (own ? examination.single(own) : examination.suite());
    } finally {
      over.abort();
    }
  }
}
