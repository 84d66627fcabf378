import { createRequire } from "node:module";

const [EMPTY, VIRUS] = [0, 2];

/**
 * Laboratory as a mixed integer program: infect the fewest empty cells. A cell beside a virus or an infected cell is
 * itself infected or a new wall.
 *
 * @param {Int32Array} values row after row
 * @param {number} cols
 * @param {number} k
 * @returns {string} the model in LP format
 */
function model(values, cols, k) {
  const cells = [...values.keys()].filter((cell) => values[cell] === EMPTY);
  const constraints = cells.flatMap((cell) => {
    const beside = [cell - cols, cell + cols];
    if (cell % cols > 0) beside.push(cell - 1);
    if (cell % cols < cols - 1) beside.push(cell + 1);
    if (beside.some((other) => values[other] === VIRUS)) return [`sick${cell} + wall${cell} >= 1`];
    return beside
      .filter((other) => values[other] === EMPTY)
      .map((other) => `sick${cell} + wall${cell} - sick${other} >= 0`);
  });
  return [
    "Minimize",
    cells.map((cell) => `sick${cell}`).join("\n + "),
    "Subject To",
    ...constraints,
    `${cells.map((cell) => `wall${cell}`).join("\n + ")} <= ${k}`,
    "Bounds",
    ...cells.map((cell) => `0 <= sick${cell} <= 1`),
    "Binary",
    ...cells.map((cell) => `wall${cell}`),
    "End",
  ].join("\n");
}

/**
 * Loads HiGHS. The function that it returns gives the fewest infected cells, or -1 if that is not proved in time.
 *
 * @returns {Promise<(values: Int32Array, cols: number, k: number, seconds: number) => number>}
 */
export async function loadHighs() {
  const highs = await createRequire(new URL("../../../../web/", import.meta.url))("highs")();
  return (values, cols, k, seconds) => {
    // The optimum is a whole number, so a gap below 1 is a proof.
    const result = highs.solve(model(values, cols, k), { time_limit: seconds, mip_rel_gap: 0, mip_abs_gap: 0.99 });
    return result.Status === "Optimal" ? Math.round(result.ObjectiveValue) : -1;
  };
}
