// The functions that support/host.h declares.
import type { Remark } from "../../../runner/outcome";
import type { Executable } from "../executable";
import { type Fault, faultOfThrow } from "./faults";

export interface RunningProgram {
  readonly executable: Executable;
  textAt(address: number): string;
  currentLine(): number | undefined;
  remark(remark: Remark): void;
  fail(fault: Fault): never;
}

export const hostFor = (program: RunningProgram): WebAssembly.ModuleImports => ({
  crash: (error: number, line: number) =>
    program.fail({ cause: "error", error: program.textAt(error).trim(), line: line || program.currentLine() }),
  thrown: (description: number) =>
    program.fail(faultOfThrow(program.textAt(description), program.executable, program.currentLine())),
  outOfMemory: () => program.fail({ cause: "memory", error: "", line: program.currentLine() }),
  // The device has less than the limit, which is not the program's fault.
  memoryRefused: (megabytes: number) =>
    program.fail({ kind: "unsupported", what: `${megabytes} MB`, line: program.currentLine() }),
  badIndex: (index: bigint, type: number, line: number) =>
    program.remark({
      kind: "badIndex",
      what: `${index} ${/'([^']*)'/.exec(program.textAt(type))?.[1]}`,
      line: line || program.currentLine(),
    }),
});
