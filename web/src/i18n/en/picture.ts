export const picture = {
  title: "A picture of the board",
  tooLarge: "Too many cells to read in one picture.",
  extent: "What the picture shows",
  part: "Part in view",
  closeUp: "Close-up",
  overview: "Overview",
  digits: "Digits 0, 1, 2",
  fromZero: "Axes from 0",
  downloadAs: (format: string) => `Download ${format}`,
  copyAs: (format: string) => `Copy ${format}`,
  copied: "The picture is copied.",
  cannotCopy: "The browser did not allow copying. Download it instead.",
};
