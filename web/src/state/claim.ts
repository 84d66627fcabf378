const claims = new Map<string, Promise<boolean>>();

/** Tells whether this tab may write a board. The first tab to ask keeps it until it closes. */
export function claim(id: string): Promise<boolean> {
  const claimed =
    claims.get(id) ??
    new Promise<boolean>((answer, fail) => {
      const hold = (lock: Lock | null): unknown => {
        answer(lock !== null);
        if (!lock) claims.delete(id);
        return lock && new Promise(() => {});
      };
      navigator.locks.request(`gridyard.${id}`, { ifAvailable: true }, hold).catch(fail);
    }).catch(() => false); // Without locks, as on plain HTTP, every visit edits a copy.
  claims.set(id, claimed);
  return claimed;
}
