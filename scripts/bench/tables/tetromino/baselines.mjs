/** Makes the sum of any tetromino that covers it negative. */
const OFF_BOARD = -400_000;

/**
 * The baseline that a good JavaScript solution sets: all 19 orientations written out, in one pass over a padded
 * typed array. It finds the largest sum alone: no cells, no best of each shape, no check of the values.
 *
 * @param {Int32Array} values row after row
 * @param {number} rows
 * @param {number} cols
 * @returns {number} the largest sum, or -1 if no tetromino fits
 */
export function unrolledScan(values, rows, cols) {
  const stride = cols + 3;
  const padded = new Int32Array((rows + 3) * stride).fill(OFF_BOARD);
  for (let row = 0; row < rows; row++) padded.set(values.subarray(row * cols, (row + 1) * cols), row * stride);

  let best = -1;
  for (let row = 0; row < rows; row++) {
    for (let at = row * stride, end = at + cols; at < end; at++) {
      // Letters name the rows from here down, and digits the columns from here right.
      const a0 = padded[at];
      const a1 = padded[at + 1];
      const a2 = padded[at + 2];
      const a3 = padded[at + 3];
      const b0 = padded[at + stride];
      const b1 = padded[at + stride + 1];
      const b2 = padded[at + stride + 2];
      const c0 = padded[at + 2 * stride];
      const c1 = padded[at + 2 * stride + 1];
      const d0 = padded[at + 3 * stride];
      const upper = a0 + a1 + a2;
      const lower = b0 + b1 + b2;
      const left = a0 + b0 + c0;
      const right = a1 + b1 + c1;
      best = Math.max(best, upper + a3, left + d0, a0 + a1 + b0 + b1);
      best = Math.max(best, upper + b0, upper + b1, upper + b2, lower + a0, lower + a1, lower + a2);
      best = Math.max(best, left + a1, left + b1, left + c1, right + a0, right + b0, right + c0);
      best = Math.max(best, a1 + b1 + a0 + b2, a1 + b1 + a2 + b0, b0 + b1 + a0 + c1, b0 + b1 + a1 + c0);
    }
  }
  return best;
}
