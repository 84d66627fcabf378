import type { LabStep, LabStepKind, Outline } from "../../../engine/generated";
import { bilingual } from "../../../i18n";
import { count, n } from "../../../i18n/format";
import { at } from "../../../panels/steps/texts";

const says: Record<LabStepKind, (step: LabStep) => string> = {
  start: () => "The textbook method tries every set of walls, and spreads the virus for each.",
  place: (s) =>
    `Set: wall ${s.walls.length} goes up at ${at(s.cell)}. Next is build(${s.walls.length}, ${s.next}): ${count(s.walls.length, "wall")} up, and any more start at cell number ${s.next}.${s.repeat ? " These walls have stood before, in another order." : ""}`,
  seed: (s) =>
    `All walls stand. On a copy of the board, the queue starts with ${count(s.queue.length, "virus", "viruses")}.`,
  spread: (s) =>
    `Round ${s.round}: the virus reaches ${count(s.queue.length, "new cell")}. ${s.queue.length === 1 ? "It joins" : "They join"} the queue, and the cells of the round before have left it.`,
  count: (s) => `The spread is over. Counting what is still empty gives ${count(s.safe, "safe cell")}.`,
  improve: (s) => `That is the best so far: best becomes ${s.best}.`,
  remove: (s) => `Restore: the wall at ${at(s.cell)} comes down, so that the next choice starts from the same board.`,
  end: (s) => `Every choice has been tried. The answer is ${s.best}.`,
};

export const en = {
  says,
  call: "In build(depth, start), depth walls stand, and the loop begins at cell number start. Cells are numbered row by row, from 0.",
  tried: (done: number, all: number) => `${n(done)} of ${n(all)} tried`,
  queue: (length: number) => `Queue (${length})`,
  variant: "Restart from the first cell",
  counts: (sets: number, orders: number) =>
    `This board has ${count(sets, "set")} of walls. A loop that restarts from the first cell tries ${count(orders, "order")} of them.`,
  tooLong: (limit: number) =>
    `This search is too long to replay. On a board of this size the limit is ${count(limit, "wall set")}. Use fewer walls or a smaller board.`,
  tooManyOrders: (limit: number) =>
    `Too long to replay with “Restart from the first cell” on: the search builds more than ${count(limit, "order")} of walls. Turn that switch off to replay this board.`,
  comparison: (o: Outline) =>
    `The textbook spread the virus ${count(o.trials, "time")}. Gridyard's solver proves the same answer ${o.solverWork > 0 ? `by growing ${count(o.solverWork, "safe region")}` : "with no search at all"}.`,
};

const ko: typeof en = {
  says: {
    start: () => "정석 풀이는 백트래킹으로 모든 벽 조합을 만들고, 그때마다 BFS로 바이러스를 퍼뜨립니다.",
    place: (s) =>
      `선택: ${at(s.cell)}에 ${s.walls.length}번째 벽을 세우고 build(${s.walls.length}, ${s.next}) 호출로 넘어갑니다. 벽을 더 세운다면 ${s.next}번 칸부터입니다.${s.repeat ? " 순서만 다를 뿐 이미 해 본 조합입니다." : ""}`,
    seed: (s) => `벽을 다 세웠습니다. 보드를 복사하고, 바이러스 ${s.queue.length}개를 큐에 넣습니다.`,
    spread: (s) =>
      `${s.round}차 확산: 큐에서 꺼낸 칸들이 이웃 ${s.queue.length}칸을 감염시키고, 그 칸들이 큐에 들어갑니다.`,
    count: (s) => `확산이 끝났습니다. 남은 빈칸을 세면 안전 영역은 ${s.safe}칸입니다.`,
    improve: (s) => `지금까지 중 가장 넓습니다. 최댓값을 ${s.best}칸으로 갱신합니다.`,
    remove: (s) => `원상복구: ${at(s.cell)}의 벽을 허뭅니다. 그래야 다음 선택이 같은 보드에서 시작합니다.`,
    end: (s) => `모든 경우를 다 해 봤습니다. 답은 ${s.best}입니다.`,
  },
  call: "build(depth, start)에서 depth는 세운 벽의 수, start는 반복을 시작할 칸 번호입니다. 칸 번호는 왼쪽 위부터 한 행씩, 0부터 셉니다.",
  tried: (done, all) => `${n(all)}가지 중 ${n(done)}가지`,
  queue: (length) => `큐 (${length})`,
  variant: "매번 첫 칸부터 다시 고르기",
  counts: (sets, orders) =>
    `이 보드의 벽 조합은 ${n(sets)}가지입니다. 매번 첫 칸부터 고르면 순열 ${n(orders)}가지를 모두 해 보게 됩니다.`,
  tooLong: (limit) =>
    `탐색이 너무 길어 재생할 수 없습니다. 이 크기에서는 벽 조합 ${n(limit)}가지까지 됩니다. 벽이나 보드를 줄이세요.`,
  tooManyOrders: (limit) =>
    `‘매번 첫 칸부터 다시 고르기’가 켜져 있어 순열이 ${n(limit)}가지를 넘습니다. 이 스위치를 끄면 재생할 수 있습니다.`,
  comparison: (o) =>
    `정석 풀이는 바이러스를 ${n(o.trials)}번 퍼뜨렸습니다. Gridyard는 ${o.solverWork > 0 ? `후보 영역 ${n(o.solverWork)}개만 살펴보고` : "탐색 없이"} 같은 답을 증명합니다.`,
};

export const texts = bilingual(en, ko);
