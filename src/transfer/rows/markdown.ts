import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { toString } from 'mdast-util-to-string';
import { gfmTable } from 'micromark-extension-gfm-table';
import { rowsOf, type Table } from './table';

/** A table's cell breaks its lines with the one tag that Markdown leaves it. Any other HTML stays as text. */
const textOf = (node: Nodes): string => toString(node).replaceAll(/<br\s*\/?>/gi, '\n');

/** The tables of a Markdown document, each titled by the heading above it, and whether it has any other text. */
export function readMarkdown(text: string): { tables: Table[]; hasOtherText: boolean } {
  const tables: Table[] = [];
  let [title, hasOtherText] = ['', false];
  function visit(node: Nodes): void {
    if (node.type === 'heading') title = textOf(node);
    else if (node.type === 'table') {
      const [headings = [], ...cells] = node.children.map((row) => row.children.map(textOf));
      // The headings and the line under them come before the first row.
      const above = (node.position?.start.line ?? 1) + 1;
      const rows = rowsOf(cells).map((row) => ({ ...row, number: row.number + above }));
      tables.push({ title, headings, rows, isList: false });
    } else if (node.type !== 'paragraph' && 'children' in node) node.children.forEach(visit);
    else hasOtherText ||= node.type !== 'thematicBreak';
  }
  visit(fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] }));
  return { tables, hasOtherText };
}
