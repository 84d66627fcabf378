import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type PrismEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands, setIgnoreTab } from "prism-code-editor/commands";
import "prism-code-editor/layout.css";
import "./Editor.css";

interface Props {
  /** The grammar to colour by. Any other name gives plain text. */
  grammar: string;
  label: string;
  text: string;
  /** Without it, the text can only be read. */
  onType?: (text: string) => void;
  onSubmit?: () => void;
  /** Marked and scrolled to. */
  faultyLine?: number | undefined;
  testId?: string;
}

/** A textarea with line numbers, colours and indenting. Escape lets Tab leave it. */
export function Editor(props: Props): JSX.Element {
  const { grammar, label, text, faultyLine, testId } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<PrismEditor>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit?.();
      return true;
    };
    const onUpdate = (value: string): void => {
      // A textarea has no carriage returns, and merely showing a text must not save it.
      if (value !== latest.current.text.replaceAll("\r", "")) latest.current.onType?.(value);
    };
    const readOnly = !props.onType;
    const made = createEditor(host.current, { language: grammar, value: text, tabSize: 4, readOnly, onUpdate });
    if (!readOnly) made.addExtensions(editorCommands({ ...defaultKeymap, "Mod+Enter": submit }), editHistory());
    made.textarea.addEventListener("keydown", ({ key }) => {
      if (key !== "Tab" && key !== "Shift") setIgnoreTab(key === "Escape");
    });
    made.textarea.addEventListener("blur", () => setIgnoreTab(false));
    if (testId) made.textarea.dataset.testid = testId;
    editor.current = made;
    return made.remove;
  }, [grammar]);

  useLayoutEffect(() => {
    if (editor.current?.value !== text) editor.current?.setOptions({ value: text });
    editor.current?.textarea.setAttribute("aria-label", label);
  }, [text, label, grammar]);

  useLayoutEffect(() => {
    const line = faultyLine ? editor.current?.lines[faultyLine] : undefined;
    const view = editor.current?.container;
    if (!line || !view) return;
    line.dataset.faulty = "true";
    view.scrollTo(0, line.offsetTop - view.clientHeight / 2);
    return () => line.removeAttribute("data-faulty");
  }, [faultyLine, grammar]);

  return <div ref={host} class="editor" />;
}
