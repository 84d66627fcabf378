import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { receive } from "../state/arrival";
import { refuse } from "../state/message";
import type { NamedEntry } from "../state/shelf";
import { storageTrouble } from "../state/storage";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SavedBoard, titleOf } from "./SavedBoard";
import "./MyBoards.css";

interface Deletion {
  readonly problem: Problem;
  readonly entry: NamedEntry;
  readonly undo: () => Promise<void>;
}

/** They can be undone, latest first, for as long as the page is open. */
const deletions = signal<readonly Deletion[]>([]);
const lastDeletion = computed(() => deletions.value.findLast(({ problem }) => problem.id === activeProblem.value));

export function MyBoards({ problem }: { problem: Problem }): JSX.Element {
  const { saved } = t();
  const open = useSignal(false);
  const setOpen = (value: boolean) => (): void => {
    open.value = value;
  };
  return (
    <>
      <Button testId="my-boards" onClick={setOpen(true)}>
        {saved.title}
      </Button>
      <Dialog open={open} title={saved.titleFor(t()[problem.id].name)}>
        {open.value && <List problem={problem} close={setOpen(false)} />}
      </Dialog>
    </>
  );
}

function List({ problem, close }: { problem: Problem; close: () => void }): JSX.Element {
  const { saved, app } = t();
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
    receive(shelf.take(id), (work) => (work ? workspace.open(work) : refuse((t) => t.saved.gone)));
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
      {entries.value?.length === 0 && <p>{saved.none}</p>}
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
            <span>{saved.deleted(titleOf(deletion.entry))}</span>
            <Button onClick={() => putBack(deletion)}>{app.undo}</Button>
          </div>
        ) : (
          <p class="note">{saved.where}</p>
        )}
      </div>
    </div>
  );
}
