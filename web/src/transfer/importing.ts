import { signal } from "@preact/signals";
import { ask } from "../engine/client";
import { Fault } from "../engine/fault";
import { constants, type Grid, type ProblemId } from "../engine/generated";
import { receive } from "../state/arrival";
import { notify, report } from "../state/message";
import { activeProblem } from "../state/view";
import { workspaceOf } from "../state/workspace";

/** The boards of the last import, if it held several. */
export interface Batch {
  readonly problem: ProblemId;
  readonly boards: readonly Grid[];
  readonly chosen: number;
  /** The workspace's board just after that choice. */
  readonly shown: Grid;
}

export const lastBatch = signal<Batch | undefined>(undefined);

export function textOfFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > constants.maxTextBytes) throw new Fault("textTooLong", { want: constants.maxTextBytes });
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Fault("fileUnreadable"));
    reader.readAsText(file);
  });
}

/** Reads a text into the current problem, and tells whether that worked. */
export async function importText(text: Promise<string> | string): Promise<boolean> {
  const problem = activeProblem.value;
  let opened = false;
  lastBatch.value = undefined;
  await receive(
    Promise.resolve(text).then((text) => ask("text.read", { problem, text })),
    ({ boards }) => {
      const [first] = boards;
      if (!first) return;
      workspaceOf(problem).edit({ kind: "replace", grid: first });
      if (boards.length > 1)
        lastBatch.value = { problem, boards, chosen: 0, shown: workspaceOf(problem).puzzle.value.grid };
      notify((t) => {
        const size = t.app.size(first.rows, first.cols);
        return boards.length > 1 ? t.transfer.readMany(boards.length, size) : t.transfer.readOne(size);
      });
      opened = true;
    },
    report,
  );
  return opened;
}

export function chooseFromBatch(batch: Batch, chosen: number): void {
  const grid = batch.boards[chosen];
  if (!grid) return;
  workspaceOf(batch.problem).edit({ kind: "replace", grid });
  lastBatch.value = { ...batch, chosen, shown: workspaceOf(batch.problem).puzzle.value.grid };
}
