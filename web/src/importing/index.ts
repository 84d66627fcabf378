export { importFrom } from "./accept";
export { ImportForm } from "./ImportForm";
export type { Source } from "./interpret";
