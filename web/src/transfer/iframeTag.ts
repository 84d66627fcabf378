import type { Language } from "../i18n";
import { maxLinkLength } from "../state/link";

export type Embedding = { readonly tag: string } | { readonly refusal: "fromDisk" | "tooLong" };

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The tag that embeds a shared link, which is "" where the board is too large for one. */
export function iframeTag(url: string, title: string, language: Language): Embedding {
  if (!url) return { refusal: "tooLong" };
  const address = new URL(url);
  if (!/^https?:$/.test(address.protocol)) return { refusal: "fromDisk" };
  address.searchParams.set("embed", language);
  if (address.href.length > maxLinkLength) return { refusal: "tooLong" };
  const look = 'width="640" height="460" style="max-width:100%;border:0" loading="lazy"';
  return { tag: `<iframe src="${escaped(address.href)}" title="${escaped(title)}" ${look}></iframe>` };
}
