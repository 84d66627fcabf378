// The first release kept two boards for each problem in localStorage, as plain links.
import { Fault } from "../engine/fault";
import type { ProblemId, Puzzle } from "../engine/generated";
import { readWork, writeWork } from "./database";
import { checksum, readPlainLink } from "./link";
import { warning } from "./message";
import type { Work } from "./sheet";
import { readStored, removeStored } from "./storage";

/**
 * Moves them into My boards. A slot is emptied only once its board is safe there.
 * Returns the boards that the database would not take, the later one last.
 */
export async function moveSlots(problem: ProblemId): Promise<Work[]> {
  const refused: Work[] = [];
  for (const [order, slot] of ["previous", "board"].entries()) {
    const key = `${problem}.${slot}`;
    const text = readStored(key);
    const puzzle = text && parse(text);
    if (!text || !puzzle) continue;
    // Named by its content, so that two tabs which start together make one entry.
    const work = { puzzle, sheet: { id: `slot-${checksum(text)}`, changedAt: Date.now() + order } };
    try {
      if (!(await readWork(problem, work.sheet.id))) await writeWork(problem, work);
      removeStored(key);
    } catch {
      refused.push(work);
    }
  }
  return refused;
}

function parse(text: string): Puzzle | undefined {
  try {
    return readPlainLink(text).puzzle;
  } catch (cause) {
    const newer = Fault.from(cause).code === "linkNewer";
    warning.value = (t) => (newer ? t.saved.byNewer : t.saved.damaged);
    return undefined;
  }
}
