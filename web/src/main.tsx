import { render } from "preact";
import { ask } from "./engine/client";
import "./styles/base.css";

const grid = { rows: 3, cols: 3, values: Int32Array.of(1, 0, 1, 0, 0, 2, 0, 2, 0) };

ask("lab.solve", { grid, k: 3 }).then(({ cells, safe }) => {
  const walls = cells.map(({ row, col }) => row * grid.cols + col);
  render(
    <main>
      <div class="board">
        {Array.from(grid.values, (value, index) => (
          <span data-best={walls.includes(index)}>{value}</span>
        ))}
      </div>
      <output data-testid="answer">{safe}</output>
    </main>,
    document.body,
  );
});
