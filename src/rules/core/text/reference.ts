export interface ReferenceEntry {
  /** Also the topic that opens it. */
  title: string;
  chapter: string;
  /** Paragraphs, one a line. */
  text: string;
  /** Where the book is silent, what the app does. */
  rulings?: string[];
}

export type Row = [title: string, text: string, ...rulings: string[]];

export function chapter(name: string, rows: Row[]): ReferenceEntry[] {
  return rows.map(([title, text, ...rulings]) => ({ chapter: name, title, text, rulings }));
}
