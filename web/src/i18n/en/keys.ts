export const keys = {
  title: "Keyboard shortcuts",
  mac: "On a Mac, ⌘ stands for Ctrl.",
  list: {
    "← ↑ → ↓": "Move on the board",
    "Home, End": "First or last cell of the row; with Ctrl, of the board",
    "Page Up, Page Down": "Move by a screen",
    "Space, Enter": "Use the tool on the cell",
    "Shift + ← ↑ → ↓": "Paint while moving",
    "0 – 9, Delete": "Type into the cell, or clear it",
    "W, V, E": "Laboratory: Wall, Virus, Erase",
    "T, P": "Tetromino: Type, Paint",
    A: "Show or hide the answer",
    "Ctrl + Z, Ctrl + Y": "Undo, redo",
    "Ctrl + V": "Import a copied board or link",
    "?": "This list",
  },
};
