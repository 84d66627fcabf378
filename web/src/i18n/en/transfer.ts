import { n } from "./format";

export const transfer = {
  import: "Import",
  importTitle: (problem: string) => `Import a ${problem} board`,
  pasteLabel: "Paste a board or a Gridyard link. Text from a blog, a code comment or a spreadsheet is fine as it is.",
  otherWays: "You can also press Ctrl+V on the page, or drop a file onto it.",
  chooseFile: "Choose a file…",
  openBoard: "Open the board",
  openAs: (problem: string) => `Open as ${problem}`,
  correct: "Correct the text…",
  isLink: (problem: string) => `A Gridyard link to a ${problem} board.`,
  readLink: "Opened the link.",
  readOne: (size: string) => `Read one board, ${size}.`,
  readMany: (boards: number, size: string) => `${n(boards)} boards; showing the first, ${size}.`,
  picker: "Imported boards",
  pickerOption: (place: number, size: string) => `Board ${place}: ${size}`,
  pickerAnswer: (value: number, proved: boolean) => `answer ${proved ? "" : "at least "}${value}`,
  pickerNone: "no answer",

  export: "Export",
  copyText: "Copy as text",
  downloadText: "Download as text",
  textCopied: "The board is copied as text.",
  cannotCopy: "The browser did not allow copying. Download it instead.",
  picture: "Picture…",
  pictureTitle: "A picture of the board",
  partInView: "The board is too large to read whole, so this is the part in view.",
  downloadAs: (format: string) => `Download ${format}`,
  copyAs: (format: string) => `Copy ${format}`,
  pictureCopied: "The picture is copied.",

  share: "Share",
  link: "Link to this puzzle",
  making: "Making the link…",
  linkCopied: "The link is copied.",
  copyYourself: "Select the link and copy it.",
  shareSheet: "Send with another app…",
  onlyHere:
    "This link opens only on this computer. To share with others, run “make build” and put the folder dist/site on any static host, such as GitHub Pages.",
  longLink: (length: number) =>
    `This link has ${n(length)} characters, and many chat programs cut it after 2,000. A file is safer.`,
  tooLong: "This board is too large for a link that browsers accept. Send it as a file instead.",
};
