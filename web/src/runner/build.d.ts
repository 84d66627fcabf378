// What scripts/build supplies for checking code.

/** The sandboxed frame's whole document: its policy and frame.ts. */
declare const FRAME_DOCUMENT: string;
/** The test pack's address. */
declare const PACK_URL: string;
