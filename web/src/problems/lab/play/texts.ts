import { bilingual } from "../../../i18n";
import { count } from "../../../i18n/format";

export const en = {
  goal: (k: number) => `Place ${count(k, "wall")} and keep as many cells safe as the solver does.`,
  left: (walls: number) => `${count(walls, "wall")} left. Click an empty cell to build, and again to take it back.`,
  objections: {
    notEmpty: "A wall can only go on an empty cell.",
    noneLeft: "All your walls are up. Click one to take it back first.",
  },
  safeNow: "Safe right now",
};

const ko: typeof en = {
  goal: (k) => `벽 ${k}개를 직접 세워, 목표만큼 넓은 안전 영역을 지켜 내세요.`,
  left: (walls) => `벽이 ${walls}개 남았습니다. 빈칸을 누르면 세우고, 다시 누르면 허뭅니다.`,
  objections: {
    notEmpty: "벽은 빈칸에만 세울 수 있습니다.",
    noneLeft: "벽을 모두 썼습니다. 세운 벽을 눌러 먼저 하나 허무세요.",
  },
  safeNow: "지금 안전 영역",
};

export const texts = bilingual(en, ko);
