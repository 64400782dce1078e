export interface ReferenceEntry {
  /** Also the topic that opens it. */
  title: string;
  chapter: string;
  /** Paragraphs, one a line. */
  text: string;
  /** Where the book is silent, what the app does. */
  rulings?: string[];
}
