import type { saved as en } from "../en/saved";

export const saved: typeof en = {
  title: "내 보드",
  titleFor: (problem) => `내 ${problem} 보드`,
  copy: "다른 탭에 열려 있던 보드라서, 여기서 고치면 사본으로 저장됩니다.",
  shared: "공유 링크나 북마크로 연 보드입니다.",
  backToOwn: "내 보드로 돌아가기",
  full: "브라우저 저장소가 가득 차서, 페이지를 닫으면 최근 작업이 사라집니다. 내 보드에서 필요 없는 보드를 지우거나 공유, 내보내기로 보관하세요.",
  blocked: "브라우저가 저장을 허용하지 않아, 페이지를 닫으면 작업이 사라집니다. 공유나 내보내기로 보관하세요.",
  damaged: "저장된 보드가 손상되어 열지 못했습니다.",
  byNewer: "더 새로운 Gridyard에서 저장한 보드가 있습니다. 페이지를 새로 고치세요.",
};
