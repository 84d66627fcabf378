// One run of a program: its input, and the ways in which it ends.
import { tooDeep } from "../../../runner/outcome";
import type { Transcript } from "../../../runner/transcript";
import { hooks, type JavaObject } from "./hooks";

/** Unwinds a program whose run is over. No Java code can catch it. */
const halt = Symbol("halt");
/** On a board shorter than this, no right program recurses as deep as a browser allows. */
const smallInput = 2000;

export class Process {
  /** The strings that this run has interned, beside the literals. */
  readonly interned = new Map<string, JavaObject>();
  readonly #output = new TextDecoder("utf-8", { ignoreBOM: true });
  readonly #errors = new TextDecoder("utf-8", { ignoreBOM: true });
  #identities = 0;

  constructor(
    readonly input: string,
    private readonly transcript: Transcript,
    private readonly lines: readonly number[],
  ) {}

  write(isError: boolean, bytes: Uint8Array): void {
    if (isError) this.transcript.writeError(this.#errors.decode(bytes, { stream: true }));
    else this.transcript.write(this.#output.decode(bytes, { stream: true }));
    if (this.transcript.ended) throw halt;
  }

  remark(kind: string, what: string): void {
    this.transcript.remark({ kind, what, line: this.#lineOf(new Error()) });
  }

  /** Scattered, as the JVM's are. */
  nextIdentity(): number {
    return Math.imul(++this.#identities, 0x61c88647) >>> 1;
  }

  exit(status: number): never {
    const code = status & 255;
    if (code) this.transcript.crash({ cause: "exit", error: String(code), line: this.#lineOf(new Error()) });
    this.transcript.finish();
    throw halt;
  }

  lack(what: string, origin = new Error()): never {
    this.transcript.end({ kind: "unsupported", what, line: this.#lineOf(origin) });
    throw halt;
  }

  die(thrown: JavaObject): never {
    const error = hooks.describe(thrown);
    const cause = /StackOverflowError/.test(error) ? "stack" : /OutOfMemoryError/.test(error) ? "memory" : "error";
    this.transcript.crash({ cause, error, line: this.#lineOf(hooks.originOf(thrown)) });
    throw halt;
  }

  /** Returns the Throwable for something that was thrown. Engines tell their errors apart only in words. */
  caught(thrown: unknown): JavaObject {
    if (thrown === halt) throw halt;
    if (!(thrown instanceof Error)) return thrown as JavaObject;
    if (thrown instanceof TypeError && /\bnull\b/.test(thrown.message)) return hooks.nullPointer(thrown);
    if (/call stack|too much recursion/i.test(thrown.message)) {
      return this.input.length < smallInput ? hooks.stackOverflow(thrown) : this.lack(tooDeep, thrown);
    }
    if (/allocation|string length|out of memory/i.test(thrown.message)) {
      this.transcript.crash({ cause: "memory", error: "java.lang.OutOfMemoryError", line: this.#lineOf(thrown) });
      throw halt;
    }
    return this.lack(String(thrown), thrown);
  }

  run(main: () => void): void {
    try {
      try {
        main();
        this.exit(0);
      } catch (thrown) {
        this.die(this.caught(thrown));
      }
    } catch (thrown) {
      // Only an exception whose own toString throws gets here with no outcome.
      if (thrown !== halt) this.transcript.crash({ cause: "error", error: "", line: undefined });
    }
  }

  /** The innermost line of the stack that is the learner's. */
  #lineOf({ stack = "" }: Error): number | undefined {
    return Array.from(stack.matchAll(/:(\d+):\d+\)?$/gm), (place) => this.lines[Number(place[1])]).find(Boolean);
  }
}

export const current = {} as { process: Process };
