import { n } from "../en/format";
import { at, type steps as en, sumOf } from "../en/steps";

export const steps: typeof en = {
  counting: "슬라이더를 만들려고 탐색을 한 번 돌려 보는 중…",
  slider: "탐색 단계",
  position: (step, last) => `${n(last)}단계 중 ${n(step)}단계`,
  play: "재생",
  pause: "일시 정지",
  back: "한 단계 뒤로",
  forward: "한 단계 앞으로",
  earlier: "이전 최댓값 갱신",
  later: "다음 최댓값 갱신",
  end: "끝으로",
  speed: "속도",
  perSecond: (steps) => `초당 ${n(steps)}단계`,
  tiny: "아주 작은 보드 열기",
  best: "현재 최댓값",
  code: "의사 코드",
  remarks: { set: "선택", recurse: "재귀", restore: "원상복구" },
  stack: "호출 스택",
  lab: {
    says: {
      start: () =>
        "정석 풀이는 백트래킹으로 모든 벽 조합을 만들고, 그때마다 BFS로 바이러스를 퍼뜨립니다. 재생을 눌러 보세요.",
      place: (s) =>
        `선택: ${at(s.cell)}에 ${s.walls.length}번째 벽을 세우고 재귀 호출합니다.${s.repeat ? " 순서만 다를 뿐 이미 해 본 조합입니다." : ""}`,
      seed: (s) => `벽을 다 세웠습니다. 보드를 복사하고, 바이러스 ${s.queue.length}개를 큐에 넣습니다.`,
      spread: (s) =>
        `${s.round}차 확산: 큐에서 꺼낸 칸들이 이웃 ${s.queue.length}칸을 감염시키고, 그 칸들이 큐에 들어갑니다.`,
      count: (s) => `확산이 끝났습니다. 남은 빈칸을 세면 안전 영역은 ${s.safe}칸입니다.`,
      improve: (s) => `지금까지 중 가장 넓습니다. 최댓값을 ${s.best}칸으로 갱신합니다.`,
      remove: (s) => `원상복구: ${at(s.cell)}의 벽을 허뭅니다. 그래야 다음 선택이 같은 보드에서 시작합니다.`,
      end: (s) => `모든 경우를 다 해 봤습니다. 답은 ${s.best}입니다.`,
    },
    over: "다음 벽 조합으로",
    tried: (done, all) => `${n(all)}가지 중 ${n(done)}가지`,
    queue: (length) => `큐 (${length})`,
    variant: "매번 첫 칸부터 다시 고르기",
    counts: (sets, orders) =>
      `이 보드의 벽 조합은 ${n(sets)}가지입니다. 매번 첫 칸부터 고르면 순열 ${n(orders)}가지를 모두 해 보게 됩니다.`,
    tooLong: (limit) =>
      `탐색이 너무 길어 재생할 수 없습니다. 이 크기에서는 벽 조합 ${n(limit)}가지까지 됩니다. 벽이나 보드를 줄이세요.`,
    comparison: (o) =>
      `정석 풀이는 바이러스를 ${n(o.trials)}번 퍼뜨렸습니다. Gridyard는 ${o.solverWork > 0 ? `후보 영역 ${n(o.solverWork)}개만 살펴보고` : "탐색 없이"} 같은 답을 증명합니다.`,
  },
  tetromino: {
    says: {
      start: () => "정석 풀이는 모든 칸에서 DFS로 네 칸짜리 경로를 전부 만들어 봅니다. 재생을 눌러 보세요.",
      visit: (s) =>
        `선택: ${at(s.cell)}${s.cells.length === 1 ? "에서 경로를 시작합니다" : "까지 경로를 늘립니다"}. 합은 ${sumOf(s)}입니다.`,
      compare: (s) => `네 칸의 합은 ${sumOf(s)}입니다. 최댓값 ${s.best}보다 크지 않습니다.`,
      improve: (s) => `네 칸의 합은 ${sumOf(s)}입니다. 최댓값을 갱신합니다.`,
      back: (s) => `원상복구: ${at(s.cell)}에서 되돌아 나옵니다. 이제 다른 경로가 이 칸을 쓸 수 있습니다.`,
      centre: (s) => `경로는 갈라지지 못해 ㅗ ㅜ ㅓ ㅏ를 만들 수 없습니다. ${at(s.cell)} 칸을 중심으로 따로 만듭니다.`,
      arm: (s) => `${at(s.cell)}에 날개를 붙입니다. 합은 ${sumOf(s)}입니다.`,
      end: (s) =>
        s.best < 0 ? "탐색이 끝났지만 조각을 하나도 찾지 못했습니다." : `탐색이 끝났습니다. 결과는 ${s.best}입니다.`,
    },
    over: "다음 조각으로",
    tried: (done, all) => `${n(all)}개 중 ${n(done)}개`,
    variant: "ㅗ 모양 빼고 탐색",
    whyT: "DFS만으로는 ㅗ ㅜ ㅓ ㅏ가 나오지 않습니다. 빼고 탐색하면 그런 코드가 내는 답을 볼 수 있습니다.",
    withoutT: (walked, best) =>
      walked === best
        ? `이 보드에서는 DFS만 해도 답이 ${best}입니다. 그래서 버그가 드러나지 않습니다.`
        : `DFS만 하면 ${walked}, 정답은 ${best}입니다.`,
    openT: "ㅗ 모양이 반례인 보드 열기",
    tooLong: (limit) => `보드가 너무 커서 재생할 수 없습니다. ${n(limit)}칸까지 됩니다. 더 작은 보드를 쓰세요.`,
    comparison: (o) =>
      `정석 풀이는 같은 조각을 여러 번 만나며 합을 ${n(o.trials)}번 구했습니다. Gridyard는 배치 ${n(o.solverWork)}가지를 세 개씩 한꺼번에 훑습니다.`,
  },
};
