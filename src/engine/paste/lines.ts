// Every pattern here is bounded or anchored on a literal, so that no text takes more than linear time.

export interface Line {
  /** Counts from 1. */
  number: number;
  /** Cleaned and trimmed, with its inner tabs and runs of spaces. Empty for a blank line. */
  text: string;
  /** As pasted: what to show when the line is not understood. */
  raw: string;
}

const bold = /(?<![\p{L}\p{N}*])\*{2,3}(?=[^\s*])([^*\t|]{1,200}?)(?<!\s)\*{2,3}/gu;
const italic = /(?<![\p{L}\p{N}*])\*(?=\p{L})([^*\t|]{1,200})(?<!\s)\*/gu;
const underscored = /(?<![\p{L}\p{N}_])__(?=[^\s_])([^_\t|]{1,200})__/gu;
const tag = /<\/?(?:b|strong|i|em|u)>/gi;

/** Removes what cannot be seen and what is only markup. Fit for names and notes, since punctuation stays as written. */
export function plainText(text: string): string {
  return (
    text
      // Sorting a long run of accents takes quadratic time.
      .replace(/(\p{M}{8})\p{M}+/gu, '$1')
      .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]/g, '')
      .replace(/\p{Zs}|&nbsp;/gu, ' ')
      // Bullets, as PDF readers and Word hand them over.
      .replace(/[\u0084\u0095\uf0a7\uf0b7\u25aa\u25cf\u25e6\u2023\u2043]/g, '•')
      // A terminal's colour codes, and then any other control character.
      .replace(/\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu, '')
      .replace(/[^\P{Cc}\t\n]/gu, ' ')
      // Ligatures and full-width forms only: NFKC throughout would turn the footnote of 4¹ into 41.
      .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
      .normalize('NFC')
      .replace(tag, '')
      .replace(bold, '$1')
      .replace(italic, '$1')
      .replace(underscored, '$1')
      .trim()
  );
}

/** `plainText`, with every dash a hyphen and every apostrophe straight. */
export function cleanText(text: string): string {
  return plainText(text.replace(/\u00ad$/, '-'))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, '-')
    .replace(/[‘’ʼ]/g, "'");
}

export const lineBreak = /\r\n|[\n\r\v\f\u2028\u2029]/;

/** Every line of a paste, blank ones too. One that is quoted throughout, as from a forum or a mail, loses its marks. */
export function linesOf(text: string): Line[] {
  const pasted = text.split(lineBreak);
  const isQuoted = pasted.every((raw) => raw.startsWith('>') || raw.trim() === '');
  return (isQuoted ? pasted.map((raw) => raw.replace(/^> ?/, '')) : pasted).map((raw, index) => ({
    number: index + 1,
    text: raw === '' ? '' : cleanText(raw),
    raw,
  }));
}

/** True for a line that only draws: `|---|:-:|`, `=====`, a code fence. */
export function isRule(text: string): boolean {
  return /^[-=_*`~|:+\s]+$/.test(text) && /[-=_*`~]{3}|\|\s?:?-/.test(text);
}

/** Drops a leading bullet, quotation mark or heading mark. The minus of `-2 Parry` stays. */
export function withoutBullet(text: string): string {
  return text.replace(/^(?:(?:[•·>]|#{1,6}|[-*+](?=\s|\p{L}))\s*){1,3}/u, '');
}

const linkingWord = / (?:the|an?|of|and|or|in|to|with|for|from|by|are|is|[iwz]|na|do|od|się)$/u;

/** True for a line of a paragraph that was wrapped, as a PDF's columns are: however short, it is no name. */
export function isWrappedProse(before = '', text = '', after = ''): boolean {
  const runsOn = (line: string): boolean => line.split(' ', 4).length > 3 && !/[.!?]$/.test(line);
  if (runsOn(before) && /^\p{Ll}|\.$/u.test(text)) return true;
  return runsOn(text) && (/^\p{Ll}/u.test(after) || linkingWord.test(text) || /\p{Ll}{4}[.!?] /u.test(text));
}

/** Splits at any of the characters in `separators` that no bracket encloses. Parts are trimmed, and empty ones dropped. */
export function splitOutside(text: string, separators = ','): string[] {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if ('([{'.includes(character)) open.push(at);
    else if (')]}'.includes(character) && open.length > 0) closers.set(open.pop() as number, at);
  }
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    // A bracket that never closes encloses nothing, so that it cannot swallow the rest of a list.
    at = closers.get(at) ?? at;
    if (!separators.includes(text.charAt(at))) continue;
    parts.push(text.slice(start, at));
    start = at + 1;
  }
  parts.push(text.slice(start));
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}
