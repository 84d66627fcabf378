import { n } from "../en/format";
import type { saved as en } from "../en/saved";

export const saved: typeof en = {
  title: "내 보드",
  titleFor: (problem) => `내 ${problem} 보드`,
  none: "아직 보드가 없습니다. 고치거나 가져온 보드는 모두 이 목록에 남습니다.",
  where: "이 브라우저에만 저장됩니다. 오래 보관하려면 공유나 내보내기를 쓰세요.",
  several: (boards) => `가져온 보드 ${n(boards)}개`,
  showing: "보는 중",
  name: "이름",
  rename: (title) => `${title} 이름 바꾸기`,
  delete: (title) => `${title} 삭제`,
  deleted: (title) => `“${title}” 보드를 삭제했습니다.`,
  gone: "다른 탭에서 삭제한 보드입니다.",
  shared: "공유받은 보드입니다.",
  backToOwn: "내 보드로 돌아가기",
  full: "브라우저 저장소가 가득 차서, 페이지를 닫으면 최근 작업이 사라집니다. 내 보드에서 필요 없는 보드를 지우거나 공유, 내보내기로 보관하세요.",
  blocked: "브라우저가 저장을 허용하지 않아, 페이지를 닫으면 작업이 사라집니다. 공유나 내보내기로 보관하세요.",
  damaged: "저장된 보드가 손상되어 열지 못했습니다.",
  byNewer: "더 새로운 Gridyard에서 저장한 보드가 있습니다. 페이지를 새로 고치세요.",
};
