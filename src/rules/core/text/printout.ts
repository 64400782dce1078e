/** A sheet as it goes on paper, in terms that know no game. */
export interface Printout {
  /** The numbers that are printed large, with room to pencil in new ones. */
  figures: { label: string; value: string }[];
  sections: { title: string; lines: PrintedLine[] }[];
}

export interface PrintedLine {
  label: string;
  text?: string;
}
