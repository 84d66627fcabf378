/** The `embed` parameter of the address, which names a language. docs/formats.md describes it. */
export const embedParameter = new URLSearchParams(globalThis.location?.search).get("embed");

/** Whether this is the view for a frame in someone else's page, which leaves the reader's storage and scrolling alone. */
export const isEmbedded = embedParameter !== null;
