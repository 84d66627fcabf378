import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { receive } from "../state/incomingBoard";
import { refuse } from "../state/message";
import type { NamedEntry } from "../state/shelf";
import { storageTrouble } from "../state/storage";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { SavedBoard, titleOf } from "./SavedBoard";
import { listTexts } from "./texts";
import "./BoardList.css";

interface Deletion {
  readonly problem: Problem;
  readonly entry: NamedEntry;
  readonly undo: () => Promise<void>;
}

/** They can be undone, latest first, for as long as the page is open. */
const deletions = signal<readonly Deletion[]>([]);
const lastDeletion = computed(() => deletions.value.findLast(({ problem }) => problem.id === activeProblem.value));

export function BoardList({ problem, close }: { problem: Problem; close: () => void }): JSX.Element {
  const { saved, app } = t();
  const texts = listTexts();
  const { workspace } = problem;
  const { shelf } = workspace;
  const entries = useSignal<NamedEntry[] | undefined>(undefined);
  const refresh = async (): Promise<void> => {
    entries.value = await shelf.list();
  };
  useEffect(() => {
    refresh();
    addEventListener("focus", refresh); // Another tab may have saved meanwhile.
    return () => removeEventListener("focus", refresh);
  }, [problem]);

  const show = ({ id }: NamedEntry): void => {
    close();
    receive(shelf.take(id), (work) => (work ? workspace.open(work) : refuse(() => listTexts().gone)));
  };
  const remove = async (entry: NamedEntry): Promise<void> => {
    const undo = await shelf.delete(entry.id);
    deletions.value = [...deletions.value, { problem, entry, undo }];
    await refresh();
    document.querySelector<HTMLElement>(".my-boards [role=status] button")?.focus();
  };
  const putBack = (deletion: Deletion): void => {
    deletions.value = deletions.value.filter((other) => other !== deletion);
    deletion.undo().then(refresh);
  };

  const deletion = lastDeletion.value;
  return (
    <div class="my-boards stack">
      {storageTrouble.value && <p class="error">{saved[storageTrouble.value]}</p>}
      {entries.value?.length === 0 && <p>{texts.none}</p>}
      <ul>
        {entries.value?.map((entry) => (
          <SavedBoard
            key={entry.id}
            entry={entry}
            look={problem.look(entry.thumbnail)}
            current={entry.id === workspace.sheet.value.id}
            onOpen={() => show(entry)}
            onRename={(name) => shelf.rename(entry.id, name).then(refresh)}
            onDelete={() => remove(entry)}
          />
        ))}
      </ul>
      <div role="status">
        {deletion ? (
          <div class="row">
            <span>{texts.deleted(titleOf(deletion.entry))}</span>
            <Button onClick={() => putBack(deletion)}>{app.undo}</Button>
          </div>
        ) : (
          <p class="note">{texts.where}</p>
        )}
      </div>
    </div>
  );
}
