import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Scene } from "../board/scene";

/** One thing to do with a problem's board. */
export interface Panel {
  readonly scene: ReadonlySignal<Scene>;
  readonly View: FunctionComponent;
  /** Shown above the board while the panel is open. */
  readonly Tools?: FunctionComponent;
}
