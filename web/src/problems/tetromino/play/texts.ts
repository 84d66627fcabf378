import { bilingual } from "../../../i18n";
import { count } from "../../../i18n/format";

export const en = {
  goal: "Cover the largest sum with one tetromino, as the solver does.",
  left: (cells: number) =>
    cells === 4 ? "Click four joined cells, or pick a shape and drop it." : `${count(cells, "more cell")} to click.`,
  objections: {
    notJoined: "These four cells are not joined edge to edge.",
    noRoom: "The piece does not fit this way round. Turn it, or pick another.",
  },
  hand: "What a click places",
  cells: "Cells",
  turn: "Turn",
  flip: "Flip",
};

const ko: typeof en = {
  goal: "테트로미노 하나를 직접 놓아, 목표만큼 큰 합을 만들어 보세요.",
  left: (cells) => (cells === 4 ? "이어진 네 칸을 누르거나, 모양을 골라 놓으세요." : `${cells}칸을 더 누르세요.`),
  objections: {
    notJoined: "네 칸이 변끼리 이어져 있지 않습니다.",
    noRoom: "이 방향으로는 들어가지 않습니다. 돌리거나 다른 모양을 고르세요.",
  },
  hand: "놓을 모양",
  cells: "한 칸씩",
  turn: "회전",
  flip: "뒤집기",
};

export const texts = bilingual(en, ko);
