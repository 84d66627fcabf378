import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { language, t } from "./i18n";
import { problems } from "./problems";
import { chooseLanguage } from "./state/language";
import { activeProblem } from "./state/view";
import { followAddress } from "./transfer/address";
import { acceptPasteAndDrop } from "./transfer/importing";

/** Storage that does not answer must not keep the page blank. */
const patienceMs = 2000;
const patiently = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, patienceMs))]);

const workspaces = Object.values(problems).map(({ workspace }) => workspace);

async function start(): Promise<void> {
  await patiently(Promise.all(workspaces.map((workspace) => workspace.resume())));
  await patiently(followAddress());
  acceptPasteAndDrop();
  render(<App />, document.getElementById("app") ?? document.body);
}

chooseLanguage();
addEventListener("pagehide", () => {
  for (const { shelf } of workspaces) shelf.flush();
});
effect(() => {
  document.documentElement.lang = language.value;
  document.title = t().app.title(t()[activeProblem.value].name);
});
start();
