import { bilingual } from "../i18n";
import { count, n } from "../i18n/format";

export const en = {
  none: "Nothing here yet. Every board that you edit or import is kept in this list.",
  where: "These are kept in this browser only. To keep one for good, use Share or Export.",
  several: (boards: number) => count(boards, "imported board"),
  showing: "on screen",
  name: "Name",
  rename: (title: string) => `Rename ${title}`,
  delete: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `Deleted “${title}”.`,
  gone: "That board was deleted in another tab.",
};

const ko: typeof en = {
  none: "아직 보드가 없습니다. 고치거나 가져온 보드는 모두 이 목록에 남습니다.",
  where: "이 브라우저에만 저장됩니다. 오래 보관하려면 공유나 내보내기를 쓰세요.",
  several: (boards) => `가져온 보드 ${n(boards)}개`,
  showing: "보는 중",
  name: "이름",
  rename: (title) => `${title} 이름 바꾸기`,
  delete: (title) => `${title} 삭제`,
  deleted: (title) => `“${title}” 보드를 삭제했습니다.`,
  gone: "다른 탭에서 삭제한 보드입니다.",
};

export const listTexts = bilingual(en, ko);
