declare namespace App {
  interface PageState {
    /** Marks the step in the browser's history that stands for an open sheet. */
    sheet?: boolean;
  }
}
