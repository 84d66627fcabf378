import type { JSX } from "preact";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { problems } from "../problems";
import { activePanel, activeProblem, panelIds } from "../state/view";
import { CasePicker } from "../transfer/CasePicker";
import { Tabs } from "../ui/Tabs";
import { BoardActions } from "./BoardActions";
import { Footer } from "./Footer";
import { Header } from "./Header";
import { MessageBar } from "./MessageBar";
import { Toolbar } from "./Toolbar";
import "./App.css";

export function App(): JSX.Element {
  const problem = problems[activeProblem.value];
  const { scene } = problem.panels[activePanel.value];
  const { app } = t();
  return (
    <>
      <Header scene={scene} />
      <main class="page">
        <div class="stage">
          <Toolbar problem={problem} />
          <BoardActions problem={problem} />
          <CasePicker />
          <Board scene={scene} />
        </div>
        <div class="side">
          <Tabs label={app.panel} tabs={panelIds} active={activePanel} name={(id) => app.panels[id]} />
          {panelIds.map((id) => {
            const { View } = problem.panels[id];
            const open = id === activePanel.value;
            // Solve stays in the document, because the page contract promises its answer.
            return (
              <div key={id} id={`panel-${id}`} role="tabpanel" aria-labelledby={`tab-${id}`} hidden={!open}>
                {(open || id === "solve") && <View />}
              </div>
            );
          })}
          <details class="rules">
            <summary>{app.rules}</summary>
            {t()[problem.id].rules.map((paragraph) => (
              <p>{paragraph}</p>
            ))}
          </details>
        </div>
      </main>
      <Footer />
      <MessageBar />
    </>
  );
}
