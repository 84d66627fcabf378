/** What the journeys need of a browser. Clicks and keys are real input, not scripted events. */
export interface Driver {
  /** The browser's name and version. */
  readonly version: string;
  goto(url: string): Promise<void>;
  /** Evaluates an expression in the page, and waits for it if it is a promise. */
  evaluate<T>(expression: string): Promise<T>;
  click(selector: string): Promise<void>;
  /** Types into whatever has the focus. A newline is Enter. */
  type(text: string): Promise<void>;
  close(): Promise<void>;
}

export const windowSize = { width: 1280, height: 900 };
