import type { JSX } from "preact";
import { Picture } from "../../board/Picture";
import type { Face, Look } from "../../board/scene";
import type { CheckFinding } from "../../engine/generated";
import type { ProblemWords } from "./problem";
import { checkTexts } from "./texts";
import "./FindingView.css";

export function FindingView({ finding, problem }: { finding: CheckFinding; problem: ProblemWords }): JSX.Element {
  const facts = { ...checkTexts().facts, ...problem.texts().facts };
  const [does, advice] = facts[finding.fact]?.(finding) ?? [];
  const cause = facts[finding.cause]?.(finding);
  return (
    <section class="finding" data-testid="finding" data-kind={finding.kind}>
      <p>
        <b>{does}</b> {cause?.[1] ?? advice}
      </p>
      <problem.Drawing finding={finding} />
    </section>
  );
}

interface FigureProps {
  look: Look;
  legend?: readonly Face[];
  caption?: string;
}

/** A small board within a finding. */
export function Figure({ look, legend = [], caption }: FigureProps): JSX.Element {
  const { rows, cols } = look.grid;
  return (
    <figure style={{ "--cols": cols }}>
      {caption && <figcaption>{caption}</figcaption>}
      <Picture look={look} window={{ top: 0, left: 0, bottom: rows, right: cols }} legend={legend} />
    </figure>
  );
}
