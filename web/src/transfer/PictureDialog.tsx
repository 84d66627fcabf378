import { type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readableWindow } from "../board/camera";
import { Picture } from "../board/Picture";
import type { Scene } from "../board/scene";
import { t } from "../i18n";
import { activePanel, setShowAnswer, showAnswer } from "../state/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { copyToClipboard, download } from "./exporting";
import "./PictureDialog.css";

const pngScale = 2;

function svgFile(svg: SVGSVGElement): Blob {
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function pngFile(svg: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * pngScale, image.height * pngScale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export function PictureDialog({ open, scene }: { open: Signal<boolean>; scene: ReadonlySignal<Scene> }): JSX.Element {
  return (
    <Dialog open={open} title={t().transfer.pictureTitle}>
      {open.value && <Choices scene={scene.value} />}
    </Dialog>
  );
}

function Choices({ scene }: { scene: Scene }): JSX.Element {
  const { transfer, solve } = t();
  const svg = useRef<SVGSVGElement>(null);
  const copied = useSignal<boolean | undefined>(undefined);
  const window = readableWindow(scene);
  const whole = (window.bottom - window.top) * (window.right - window.left) === scene.grid.values.length;

  const button = (label: string, use: (picture: SVGSVGElement) => unknown): JSX.Element => (
    <Button onClick={() => svg.current && use(svg.current)}>{label}</Button>
  );
  const copy = async (content: Promise<string | Blob>, type?: string): Promise<void> => {
    copied.value = undefined;
    copied.value = await copyToClipboard(content, type);
  };
  return (
    <div class="picture-choices stack">
      <Picture look={scene} window={window} legend={scene.legend} svgRef={svg} />
      {!whole && <p class="note">{transfer.partInView}</p>}
      {activePanel.value === "solve" && (
        <Switch label={solve.showAnswer} on={showAnswer.value} onChange={setShowAnswer} />
      )}
      <div class="buttons">
        {button(transfer.downloadAs("PNG"), async (picture) => download("png", await pngFile(picture)))}
        {button(transfer.copyAs("PNG"), (picture) => copy(pngFile(picture), "image/png"))}
        {button(transfer.downloadAs("SVG"), (picture) => download("svg", svgFile(picture)))}
        {button(transfer.copyAs("SVG"), (picture) => copy(svgFile(picture).text()))}
      </div>
      <p role="status">{copied.value !== undefined && (copied.value ? transfer.pictureCopied : transfer.cannotCopy)}</p>
    </div>
  );
}
