/** A guess, since no browser tells: a device with a mouse or a trackpad has keys too. */
export const hasKeyboard: boolean = matchMedia("(hover: hover) and (pointer: fine)").matches;

export const commandKey: "Ctrl" | "⌘" = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
