import { download } from "../download";
import type { Host } from "../host";
import { Sandbox } from "../sandbox";

const recoveryMs = 2000;
/** How long a stopped check's run may go on unheard, since ending it costs the interpreter. */
const lingerMs = 400;

/** The last check's interpreter. Starting another takes seconds. */
let spare: Promise<Sandbox | undefined> | undefined;
/** A download outlives a stopped check, and then reports to the next one. */
let onProgress: (fraction: number) => void;
const received = new Map<string, number>();

async function startInterpreter(): Promise<Sandbox> {
  const total = PYTHON_FILES.reduce((sum, { size }) => sum + size, 0);
  const report = (): void => onProgress([...received.values()].reduce((sum, bytes) => sum + bytes, 0) / total);
  report();
  const [worker, ...files] = await Promise.all(
    PYTHON_FILES.map(({ url }) =>
      download(url, (bytes) => {
        received.set(url, bytes);
        report();
      }),
    ),
  );
  if (!worker) throw new Error("Python is not part of this file");
  return new Sandbox(await worker.text(), recoveryMs, await Promise.all(files.map((file) => file.arrayBuffer())));
}

export function pythonHost(onLoading: (fraction: number) => void): Host {
  onProgress = onLoading;
  return {
    async open() {
      const taken = spare;
      spare = undefined;
      const sandbox = await taken;
      return sandbox && (await sandbox.usable) ? sandbox : startInterpreter();
    },
    release(opening) {
      onProgress = () => {};
      void spare?.then((older) => older?.close());
      spare = opening.then(keepIfSoonIdle, () => undefined);
    },
    explainFailedStart({ error }) {
      throw new Error(error);
    },
  };
}

async function keepIfSoonIdle(sandbox: Sandbox): Promise<Sandbox> {
  await sandbox.started;
  const impatience = setTimeout(() => sandbox.close(), lingerMs);
  await sandbox.usable;
  clearTimeout(impatience);
  return sandbox;
}
