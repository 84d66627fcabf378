import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Scene } from "../board/scene";

/** One thing to do with a problem's board. */
export interface Panel {
  readonly scene: ReadonlySignal<Scene>;
  /** The goal and the result. In one column it stands above the board, so its height must not change under a stroke. */
  readonly Lead: FunctionComponent;
  /** The rest, which in one column stands below the board. */
  readonly Body: FunctionComponent;
  /** Moves made in the panel, which Undo takes back before any change to the board. */
  readonly moves?: { readonly canUndo: ReadonlySignal<boolean>; undo(): void };
  /** It does not edit the board, so the buttons that do are put away. */
  readonly readsOnly?: boolean;
  /** While it holds, the problem's statement stands above the board, where there is room beside the panel. */
  readonly wantsStatement?: ReadonlySignal<boolean>;
  /** Shown above the board while the panel is open. */
  readonly Tools?: FunctionComponent;
}
