import type { JSX } from "preact";
import { t } from "../i18n";
import { Menu } from "../ui/Menu";
import { copyText, downloadText } from "./exporting";

export function Export(): JSX.Element {
  const { transfer } = t();
  return (
    <Menu
      label={transfer.export}
      items={[
        { label: transfer.copyText, run: copyText },
        { label: transfer.downloadText, run: downloadText },
      ]}
    />
  );
}
