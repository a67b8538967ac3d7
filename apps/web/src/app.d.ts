/** The build writes this in, so that a page can name these games without loading their rules. */
declare const GAMES_IN_CODE: readonly { readonly name: string; readonly title: string }[];

declare namespace App {
  interface PageState {
    /** Marks the step in the browser's history that stands for an open sheet. */
    sheet?: boolean;
  }
}
