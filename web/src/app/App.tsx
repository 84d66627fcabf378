import type { JSX } from "preact";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { problems } from "../problems";
import { message } from "../state/message";
import { activePanel, activeProblem, type PanelId, panelIds } from "../state/view";
import { CasePicker } from "../transfer/CasePicker";
import { oneColumn } from "../ui/oneColumn";
import { Tabs, tabPanelOf } from "../ui/Tabs";
import { BoardActions } from "./BoardActions";
import { Footer } from "./Footer";
import { Header } from "./Header";
import { MessageBar } from "./MessageBar";
import { Provenance } from "./Provenance";
import { UndoRedo } from "./UndoRedo";
import "./App.css";
import "../panels/panel.css";

function openPanel(panel: PanelId): void {
  // A notice has had its time once the visitor turns to another panel. An error stays until it is dealt with.
  if (message.value?.kind === "notice") message.value = undefined;
  activePanel.value = panel;
}

/** Each piece goes where it is seen at this width, so that Tab and screen readers follow the eye. */
export function App(): JSX.Element {
  const problem = problems[activeProblem.value];
  const open = activePanel.value;
  const { scene, Lead, Body, Tools } = problem.panels[open];
  const { app } = t();
  const narrow = oneColumn.value;
  const solving = open === "solve";
  // Where the board is not being drawn on, undo and redo give up their row above it.
  const undoBelow = narrow && !solving;

  const tabs = (
    <Tabs label={app.panel} tabs={panelIds} chosen={open} onChoose={openPanel} name={(id) => app.panels[id]} />
  );
  const lead = (
    <div class="panel-lead">
      {/* The page contract promises Solve's answer whichever panel is open. */}
      <div hidden={!solving}>
        <problem.panels.solve.Lead />
      </div>
      {!solving && <Lead />}
    </div>
  );
  const body = (
    <div class="panel-body">
      <Body />
    </div>
  );
  const undoRedo = <UndoRedo problem={problem} />;
  const actions = <BoardActions problem={problem} />;

  return (
    <>
      <Header scene={scene} />
      <main class="page">
        {narrow && tabs}
        <div {...(narrow && tabPanelOf(open))}>
          {narrow && lead}
          <div class="toolbar">
            <div class="buttons">
              {Tools && <Tools />}
              {!undoBelow && undoRedo}
            </div>
            {!narrow && actions}
          </div>
          <div class="stage stack">
            <Board scene={scene} />
            <Provenance workspace={problem.workspace} />
            <CasePicker />
          </div>
          {narrow && (
            <>
              <div class="toolbar-below">
                {actions}
                {undoBelow && undoRedo}
              </div>
              {body}
            </>
          )}
        </div>
        <div class="side">
          {!narrow && (
            <>
              {tabs}
              <div {...tabPanelOf(open)}>
                {lead}
                {body}
              </div>
            </>
          )}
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
