/** The Latin letter of a key press. Under a Korean layout the key says "ㅋ", so its position decides. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

/** Whether the event belongs to a text field or a dialog, which keep their own keys. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest("textarea, input[type=text], dialog") !== null;
}
