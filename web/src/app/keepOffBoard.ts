const margin = 6;

/**
 * Holds a floating bar at the foot of the screen, or at its head when the board is in the way, until the returned
 * function is called. With room at neither, the bar gives way rather than the board.
 */
export function keepOffBoard(bar: HTMLElement): () => void {
  const [stage, cells] = [".stage", ".board-scroller"].map((part) => document.querySelector(part));
  const place = (): void => {
    if (!stage || !cells || !visualViewport) return;
    const { top, bottom } = cells.getBoundingClientRect();
    const head = visualViewport.offsetTop + margin;
    const foot = head + visualViewport.height - 2 * margin;
    const height = bar.offsetHeight;
    const below = foot - stage.getBoundingClientRect().bottom >= height || foot - bottom > top - head;
    bar.style.setProperty("--top", `${below ? Math.max(foot - height, bottom) : Math.min(head, top - height)}px`);
  };
  place();

  const observer = new ResizeObserver(place);
  for (const part of [bar, document.body]) observer.observe(part);
  const listening = new AbortController();
  // The visual viewport is what a phone's keyboard leaves of the window.
  for (const target of [window, visualViewport])
    for (const type of ["scroll", "resize"]) target?.addEventListener(type, place, { signal: listening.signal });
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
