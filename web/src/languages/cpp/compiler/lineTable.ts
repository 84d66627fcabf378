import type { LineTable } from "../executable";
import type { Llvm } from "../toolchain/llvm";

const codeSection = 10;
const headerBytes = 8;

/** Debugging information counts from the code section, and a browser's stack traces from the module's start. */
function codeOffset(wasm: Uint8Array): number {
  let offset = headerBytes;
  for (;;) {
    const section = wasm[offset++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = wasm[offset++] ?? 0;
      size |= (byte & 127) << shift;
      more = byte > 127;
    }
    if (section === codeSection || section === undefined) return offset;
    offset += size;
  }
}

export function readLineTable(llvm: Llvm, wasm: Uint8Array): LineTable {
  llvm.write("main.wasm", wasm);
  const dump = new TextDecoder().decode(llvm.run(["dwarfdump", "--debug-line", "main.wasm"]).output);
  const learnersFile = /file_names\[\s*(\d+)\]:\s*name: "main\.c(?:pp)?"/;
  const unit = dump.split("debug_line[").find((text) => learnersFile.test(text)) ?? "";
  const fileNumber = learnersFile.exec(unit)?.[1];
  const start = codeOffset(wasm);
  const rows = [...unit.matchAll(/^(0x[\da-f]+) +(\d+) +\d+ +(\d+) (.*)/gm)].map(([, address, line, file, flags]) => {
    const isLearners = file === fileNumber && !flags?.includes("end_sequence");
    return { offset: start + Number(address), line: isLearners ? Number(line) : 0 };
  });
  return rows.toSorted((a, b) => a.offset - b.offset);
}
