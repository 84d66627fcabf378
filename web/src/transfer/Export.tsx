import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../board/scene";
import { t } from "../i18n";
import { Menu } from "../ui/Menu";
import { copyBoardText, downloadText } from "./exporting";
import { PictureDialog } from "./PictureDialog";

export function Export({ scene }: { scene: ReadonlySignal<Scene> }): JSX.Element {
  const { transfer } = t();
  const picturing = useSignal(false);
  const openPicture = (): void => {
    picturing.value = true;
  };
  return (
    <>
      <Menu
        label={transfer.export}
        items={[
          { label: transfer.copyText, run: () => copyBoardText() },
          { label: transfer.downloadText, run: downloadText },
          { label: transfer.picture, detail: "PNG, SVG", run: openPicture },
        ]}
      />
      <PictureDialog open={picturing} scene={scene} />
    </>
  );
}
