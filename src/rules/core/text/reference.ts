export interface ReferenceArticle {
  /** Also the topic that opens it. */
  title: string;
  section: string;
  /** Paragraphs, one a line. */
  text: string;
  /** Where the book is silent, what the app does. */
  rulings?: string[];
}

export type ReferenceRow = [title: string, text: string, ...rulings: string[]];

export function section(name: string, rows: ReferenceRow[]): ReferenceArticle[] {
  return rows.map(([title, text, ...rulings]) => ({ section: name, title, text, rulings }));
}
