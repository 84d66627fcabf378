import type { JSX } from "preact";
import { checkTexts } from "./texts";

export function PackSteps({ problem }: { problem: string }): JSX.Element {
  const { pack } = checkTexts();
  return (
    <ol class="pack-steps">
      <li>
        <a href={PACK_URL} download="gridyard-tests.zip">
          {pack.download}
        </a>{" "}
        {pack.unzip}
      </li>
      <li>
        {pack.run}
        <pre>{`sh gridyard-tests/run.sh ${problem} ./a.out`}</pre>
        {pack.windows}
        <pre>{`powershell -ExecutionPolicy Bypass -File gridyard-tests\\run.ps1 ${problem} .\\a.exe`}</pre>
        {pack.java}
      </li>
      <li>{pack.paste}</li>
    </ol>
  );
}
