export interface ReferenceArticle {
  /** Also the topic that opens it. */
  title: string;
  section: string;
  /** Paragraphs, one a line. */
  text: string;
  /** Where the book is silent, what the app does. */
  rulings?: string[];
}

export type Row = [title: string, text: string, ...rulings: string[]];

export function section(name: string, rows: Row[]): ReferenceArticle[] {
  return rows.map(([title, text, ...rulings]) => ({ section: name, title, text, rulings }));
}
