import { Parser } from 'htmlparser2';

const BLOCKS = /^(?:p|div|li|tr|h[1-6]|blockquote|ul|ol|table|section|pre|hr|br)$/;
const UNSEEN = /^(?:script|style|template|title|svg)$/;

/** HTML as plain text, a line for each block. Nothing is built from it, so nothing that it points to is fetched. */
export function plainText(html: string): string {
  const hasTags = /<\/?[a-z][^<>]*>/i.test(html);
  let [text, unseen] = ['', 0];
  const parser = new Parser({
    onopentagname(name) {
      unseen += Number(UNSEEN.test(name));
      if (BLOCKS.test(name)) text += '\n';
      if (name === 'li') text += '• ';
      if (name === 'td' || name === 'th') text += ' ';
    },
    onclosetag(name) {
      unseen -= Number(UNSEEN.test(name));
      if (BLOCKS.test(name)) text += '\n';
    },
    ontext(part) {
      if (unseen === 0) text += hasTags ? part.replaceAll(/\s+/g, ' ') : part;
    },
  });
  // With no tag in it, a "<" is only a character.
  parser.end(hasTags ? html : html.replaceAll('<', '&lt;'));
  const lines = text
    // Foundry's own links, as @UUID[Item.abc]{Flare}.
    .replaceAll(/@\w{1,20}\[[^[\]]*\]\{([^{}]*)\}/g, '$1')
    .split('\n')
    .map((line) => line.replaceAll(/\s+/g, ' ').trim());
  return lines.filter((line) => line !== '' && line !== '[object Object]').join('\n');
}
