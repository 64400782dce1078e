// What mail and chat apps do to text, undone. Each is tried only after the text has failed to parse without it.

export interface Repair {
  apply(text: string): string;
  /** For a repair that has to guess. */
  caveat?: string;
}

const ENTITIES: Record<string, string> = {
  quot: '"',
  '#34': '"',
  amp: '&',
  lt: '<',
  gt: '>',
  '#39': "'",
  '#x27': "'",
  nbsp: ' ',
};

/** Mail's transfer encoding, seen in a saved message. */
function unquotePrintable(text: string): string {
  if (!/=\r?\n/.test(text)) return text;
  return text
    .replaceAll(/=\r?\n/g, '')
    .replaceAll(/(?:=[\dA-F]{2})+/g, (run) =>
      new TextDecoder().decode(Uint8Array.from(run.slice(1).split('='), (hex) => parseInt(hex, 16))),
    );
}

function unescapeHtml(text: string): string {
  if (!/&(?:quot|#34);format/.test(text)) return text;
  return text
    .replaceAll(/<br\s*\/?>/g, '')
    .replaceAll(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}

/** Lines cut at a fixed column share the greatest length. Otherwise they were broken at spaces. */
function unwrap(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const full = lines.filter(({ length }) => length === longest).length;
  const cutAtColumn = full > 1 && full > lines.filter(({ length }) => length > longest * 0.9).length * 0.8;
  return lines.map((line) => (cutAtColumn || line.endsWith(' ') ? line : `${line} `)).join('');
}

/** In order. Each works on what the ones before it left. */
export const REPAIRS: readonly Repair[] = [
  { apply: unquotePrintable },
  { apply: unescapeHtml },
  // A reply's quotation marks.
  { apply: (text) => text.replaceAll(/^(?:> ?)+/gm, '') },
  // Spaces that only look like spaces, between a line's start or a colon and the next value.
  {
    apply: (text) =>
      text.replaceAll(/(?<=^|":)[ \t\u00a0\u200b\ufeff]+/gm, (gap) => gap.replaceAll(/[^ \t]/g, ' ')),
  },
  { apply: (text) => (text.includes('"format"') ? text : text.replaceAll(/[“”„]/g, '"')) },
  { apply: unwrap, caveat: 'Its lines had been re-wrapped on the way, so check the spacing in long notes.' },
];
