import { n } from "../../i18n/format";
import type { en } from "./texts.en";

export const ko: typeof en = {
  goal: "제출하던 코드를 그대로 붙여 넣으세요. 그 코드가 틀리는 가장 작은 반례를 찾아 드립니다.",
  privacy: "코드는 네트워크가 차단된 샌드박스에서 실행됩니다. 이 브라우저에만 저장되고 링크에는 들어가지 않습니다.",
  language: "프로그래밍 언어",
  languages: { python: "Python", javascript: "JavaScript (Node.js)", other: "Java, C++ 등 다른 언어" },
  code: "내 코드",
  report: "실행기가 출력한 내용",
  run: "채점하기",
  runOwn: "내 보드로 실행",
  pack: {
    noPython: "오프라인 파일에는 Python이 없으니 테스트 묶음을 쓰세요.",
    download: "테스트 묶음을 받아 압축을 푸세요.",
    run: "macOS와 Linux에서는 윗줄, Windows에서는 아랫줄처럼 실행하세요.",
    java: "Java IDE에서는 Check.java를 내 풀이 옆에 두고 실행하면 됩니다.",
    paste: "출력된 내용을 모두 여기에 붙여 넣으세요.",
  },
  loading: (percent) => (percent < 100 ? `실행 환경을 받는 중: ${percent}%` : "실행 환경을 시작하는 중…"),
  testing: (board, all) => (all > 0 ? `보드 ${all}개 중 ${board}번째…` : "시작하는 중…"),
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  states: { passed: "맞았습니다", wrong: "틀렸습니다", crashed: "런타임 에러", slow: "시간 초과" },
  passed: (boards) => `보드 ${n(boards)}개를 모두 맞혔습니다.`,
  passedOwn: (answer) => `내 보드에서 원래 문제 기준의 답(${answer})을 맞혔습니다.`,
  slowest: (ms) => `가장 오래 걸린 실행은 ${n(ms)}ms입니다. 이 브라우저에서 잰 시간이라 채점 서버와는 다릅니다.`,
  slow: (boards, size, seconds) =>
    boards === 0
      ? `${size} 보드를 ${seconds}초 안에 끝내지 못했습니다. 작은 보드라면 무한 루프가 없는지 보세요.`
      : `끝까지 푼 보드 ${n(boards)}개는 모두 맞혔지만, ${size} 보드에서 ${seconds}초를 넘겼습니다. 채점 서버의 시간과는 다릅니다.`,
  failsOn: (size) => `${size} 크기의 반례가 있습니다.`,
  known: {
    low: "출력이 정답보다 작습니다.",
    high: "출력이 정답보다 큽니다.",
    onlyExtra: "마지막 수는 맞지만 그 앞에 다른 출력이 있습니다. 디버깅용 출력을 지우세요.",
    extra: "수 하나 말고 다른 것도 출력합니다.",
    silent: "아무것도 출력하지 않습니다.",
    notANumber: "출력이 정수가 아닙니다.",
    crashed: (line) => (line ? `${line}번째 줄에서 오류가 납니다.` : "오류가 나서 멈춥니다."),
  },
  expected: "정답",
  got: "내 출력",
  error: "오류",
  behavesAs: (mistake) => `이런 실수를 한 코드와 똑같이 동작합니다: ${mistake}`,
  orAs: (mistake) => `이 실수로도 똑같은 결과가 나옵니다: ${mistake}`,
  mistakes: {
    swapped: "행과 열(N과 M)을 바꿔 씁니다. 정사각형 보드에서는 드러나지 않습니다.",
  },
  copyInput: "입력 복사",
  openIn: (panel) => `${panel}에서 열기`,
  caption: "반례와 그 정답 배치",
  showFailure: "보드에 반례 표시",
  outdated: "채점한 뒤에 내용이 바뀌었습니다.",
  faults: {
    reportEmpty: () => "결과 줄이 없습니다. 코드가 아니라 실행기가 출력한 내용을 붙여 넣으세요.",
    reportOfOther: (f) => `“${f.text}” 문제의 결과입니다. 그 문제로 바꾼 뒤 붙여 넣으세요.`,
    reportPartial: (f) =>
      `보드 ${n(f.got)}개는 맞았지만 묶음에는 ${n(f.want)}개가 있습니다. 출력된 내용을 모두 붙여 넣으세요.`,
    reportRepeats: (f) => `${f.line}번째 줄: ${f.got}번 보드가 또 나옵니다. 한 번 실행한 결과만 붙여 넣으세요.`,
    reportUnknownBoard: (f) => `${f.line}번째 줄: ${f.got}번 보드는 없습니다(모두 ${f.want}개). 묶음을 다시 받으세요.`,
  },
};
