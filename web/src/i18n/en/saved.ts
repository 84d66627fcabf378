import { count } from "./format";

export const saved = {
  title: "My boards",
  titleFor: (problem: string) => `My ${problem} boards`,
  none: "Nothing here yet. Every board that you edit or import is kept in this list.",
  where: "These are kept in this browser only. To keep one for good, use Share or Export.",
  several: (boards: number) => count(boards, "imported board"),
  showing: "on screen",
  name: "Name",
  rename: (title: string) => `Rename ${title}`,
  delete: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `Deleted “${title}”.`,
  gone: "That board was deleted in another tab.",
  shared: "This is a shared board.",
  backToOwn: "Back to my board",
  full: "This browser's storage is full, so your latest work will be lost when the page closes. Delete boards that you no longer need in My boards, or use Share or Export.",
  blocked:
    "This browser does not let Gridyard save, so your work will be lost when the page closes. Use Share or Export to keep it.",
  damaged: "A saved board is damaged and could not be opened.",
  byNewer: "A saved board comes from a newer Gridyard. Reload the page to get that version.",
};
