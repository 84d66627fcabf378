import type { faults as en } from "../en/faults";
import { n } from "../en/format";
import { reading } from "./reading";

const bug: typeof en.internal = (f) => `Gridyard의 버그입니다. 보드 링크와 함께 제보해 주세요. (${f.message})`;

export const faults: typeof en = {
  ...reading.faults,
  fileUnreadable: () => "파일을 읽지 못했습니다. 텍스트 파일인지 확인하고 다시 선택하세요.",
  fileIsWorkbook: (f) =>
    `“${f.text}” 파일은 통합 문서라서 열 수 없습니다. 셀을 복사해 가져오기에 붙여 넣거나 CSV로 저장하세요.`,
  fileIsBinary: (f) =>
    `“${f.text}” 파일은 텍스트 파일이 아닙니다. 보드의 숫자를 텍스트로 복사해 가져오기에 붙여 넣으세요.`,
  linkAmongFiles: () => "보드가 아니라 링크가 든 파일입니다. 이 파일만 따로 여세요.",

  badSize: (f) =>
    `${f.line ? `${f.line}번째 줄: ` : ""}한 변이 ${n(f.got)}칸입니다. 이 문제에서는 1~${n(f.want)}칸만 됩니다.`,
  noPlacement: () => "이 보드에는 놓을 자리가 없습니다.",
  tooLongToWatch: () => "탐색이 너무 길어 재생할 수 없습니다.",
  notATetromino: () => "네 칸이 변끼리 이어져 있지 않습니다.",

  linkDamaged: () => "링크가 잘렸거나 손상되어 보드를 그대로 두었습니다. 링크 전체를 복사해 다시 열어 보세요.",
  linkNewer: () => "더 새로운 Gridyard에서 만든 링크라 보드를 그대로 두었습니다. 새로 고치거나 최신 버전에서 여세요.",
  linkTooLarge: (f) =>
    `링크 속 보드는 한 변이 ${n(f.got)}칸인데 한도는 ${n(f.want)}칸입니다. 보드는 그대로 두었습니다.`,

  runnerMissing: (f) => `실행 환경을 시작하지 못했습니다. 연결 상태를 확인하고 다시 시도하세요. (${f.message})`,
  reportEmpty: () => "결과 줄이 없습니다. 코드가 아니라 실행기가 출력한 내용을 붙여 넣으세요.",
  reportOfOther: (f) => `“${f.text}” 문제의 결과입니다. 그 문제로 바꾼 뒤 붙여 넣으세요.`,
  reportPartial: (f) =>
    `보드 ${n(f.got)}개는 맞았지만 묶음에는 ${n(f.want)}개가 있습니다. 출력된 내용을 모두 붙여 넣으세요.`,
  reportRepeats: (f) => `${f.line}번째 줄: ${f.got}번 보드가 또 나옵니다. 한 번 실행한 결과만 붙여 넣으세요.`,
  reportUnknownBoard: (f) => `${f.line}번째 줄: ${f.got}번 보드는 없습니다(모두 ${f.want}개). 묶음을 다시 받으세요.`,

  engineMissing: (f) =>
    `풀이 엔진을 불러오지 못했습니다. 연결 상태와 WebAssembly 허용 여부를 확인하고 새로 고치세요. (${f.message})`,
  engineCrashed: (f) => `풀이 엔진이 갑자기 멈췄습니다. 보드를 고치면 다시 시작합니다. (${f.message})`,
  badArgument: bug,
  badCell: bug,
  badLength: bug,
  badStep: bug,
  badValue: bug,
  badWallCount: bug,
  internal: bug,
};
