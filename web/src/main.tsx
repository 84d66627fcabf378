import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { language, t } from "./i18n";
import { flushAutosaves } from "./state/autosave";
import { chooseLanguage } from "./state/language";
import { activeProblem } from "./state/view";
import { followAddress } from "./transfer/address";
import { acceptPasteAndDrop } from "./transfer/importing";

chooseLanguage();
followAddress();
acceptPasteAndDrop();
addEventListener("pagehide", flushAutosaves);
document.addEventListener("visibilitychange", flushAutosaves);
effect(() => {
  document.documentElement.lang = language.value;
  document.title = t().app.title(t()[activeProblem.value].name);
});
render(<App />, document.getElementById("app") ?? document.body);
