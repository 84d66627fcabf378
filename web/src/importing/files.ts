import { Fault } from "../engine/fault";
import { constants } from "../engine/generated";

export const tooLong = (): Fault => new Fault("textTooLong", { want: constants.maxTextBytes });

/** Unlike Blob.text, a FileReader heeds the byte order mark of UTF-16. */
export function textOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > constants.maxTextBytes) throw tooLong();
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Fault("fileUnreadable"));
    reader.readAsText(file);
  });
}

/** The fault of a file that is no text at all, if this is one. */
export async function binaryFault(file: File): Promise<Fault | undefined> {
  const start = await textOfFile(file.slice(0, 65_536)).catch(() => "");
  const binary = /^(PK|%PDF)/.test(start) ? /[\0\uFFFD]/.test(start) : start.includes("\0") && start.includes("\uFFFD");
  if (!binary) return undefined;
  const workbook = /\.(xls[xmb]?|ods|numbers|cell)$/i.test(file.name) || /xl\/work(book|sheets)/.test(start);
  return new Fault(workbook ? "fileIsWorkbook" : "fileIsBinary");
}
