/** Lets the browser paint the answer to an input before work that the player is not waiting to see. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
