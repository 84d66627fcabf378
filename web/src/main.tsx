import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { onShortcut } from "./app/shortcuts";
import { t } from "./i18n";
import { flushAutosaves } from "./state/autosave";
import { activeProblem } from "./state/view";
import { followAddress } from "./transfer/address";

followAddress();
addEventListener("keydown", onShortcut);
addEventListener("pagehide", flushAutosaves);
document.addEventListener("visibilitychange", flushAutosaves);
effect(() => {
  document.title = t().app.title(t()[activeProblem.value].name);
});
render(<App />, document.getElementById("app") ?? document.body);
