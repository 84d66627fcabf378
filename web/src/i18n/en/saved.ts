export const saved = {
  title: "My boards",
  titleFor: (problem: string) => `My ${problem} boards`,
  copy: "Another tab had this board open, so edits here go to a copy.",
  shared: "This board is from a shared link or a bookmark.",
  backToOwn: "Back to my board",
  full: "This browser's storage is full, so your latest work will be lost when the page closes. Delete boards that you no longer need in My boards, or use Share or Export.",
  blocked:
    "This browser does not let Gridyard save, so your work will be lost when the page closes. Use Share or Export to keep it.",
  damaged: "A saved board is damaged and could not be opened.",
  byNewer: "A saved board comes from a newer Gridyard. Reload the page to get that version.",
};
