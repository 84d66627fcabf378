// What an uncaught exception says about the run.
import type { CrashCause } from "../../runner/outcome";
import type { Transcript } from "../../runner/transcript";

// Engines tell these apart only in words, and each in its own.
const outOfStack = /^(RangeError|InternalError): .*(call stack|too much recursion|too many (function )?arguments)/i;
const outOfMemory =
  /^((RangeError|InternalError): .*(allocation|invalid string length|maximum size)|(\w+: )?out of memory$)/i;

export function endWithThrown(transcript: Transcript, thrown: unknown, source: string): void {
  const line = lineOf(thrown, source);
  const error = String(thrown);
  // Only the sandbox's policy throws this.
  if (thrown instanceof EvalError) transcript.end({ kind: "unsupported", what: "eval, new Function", line });
  else transcript.crash({ cause: causeOf(error), error, line });
}

function causeOf(error: string): CrashCause {
  if (outOfStack.test(error)) return "stack";
  return outOfMemory.test(error) ? "memory" : "error";
}

/** The innermost line of the stack that is the program's own. */
function lineOf(thrown: unknown, source: string): number | undefined {
  const lineCount = source.split("\n").length;
  const places = thrown instanceof Error ? String(thrown.stack).matchAll(/blob:\S+:(\d+):\d+/g) : [];
  return Array.from(places, (place) => Number(place[1])).find((line) => line <= lineCount);
}
