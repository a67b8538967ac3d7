/** Reduces a name to its letters and digits, so that "Pas Seul", `pas-seul` and `PAS_SEUL` are one name. */
export function spelling(name: string): string {
  return name.toLowerCase().replace(/[\s\p{Dash}_'’]/gu, '');
}
