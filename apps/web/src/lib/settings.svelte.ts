import * as v from 'valibot';
import { GRADES } from '@patience/solver';
import { readLocal, writeLocal } from './storage/local.js';

export const THEMES = ['system', 'light', 'dark'] as const;
/** They are drawn in `looks.css`. */
export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const BACKS = ['star', 'moon', 'laurel', 'diamond'] as const;
export const SCORINGS = ['standard', 'vegas', 'none'] as const;

/** A missing or damaged setting falls back by itself, and leaves the others as they are. */
const SHAPE = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  felt: v.fallback(v.picklist(FELTS), 'green'),
  back: v.fallback(v.picklist(BACKS), 'star'),
  leftHanded: v.fallback(v.boolean(), false),
  stockAtTop: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), false),
  fourColour: v.fallback(v.boolean(), false),
  autoplay: v.fallback(v.boolean(), true),
  timer: v.fallback(v.boolean(), true),
  /** The score that is shown. A game that has no Vegas score shows its standard one: see `preferredScoring`. */
  scoring: v.fallback(v.picklist(SCORINGS), 'standard'),
  light: v.fallback(v.boolean(), false),
  winnableOnly: v.fallback(v.boolean(), true),
  /** Whether a winnable deal with hidden cards must also be one that the hints have won. */
  fair: v.fallback(v.boolean(), true),
  grade: v.fallback(v.picklist(['any', ...GRADES]), 'any'),
  /** By the game's name, in the form that `withHouseRules` reads. */
  houseRules: v.fallback(v.record(v.string(), v.string()), {}),
});

type Chosen = v.InferOutput<typeof SHAPE>;

const stored = (): Chosen | undefined => readLocal('settings', SHAPE);

class Settings {
  current: Chosen = $state.raw(stored() ?? v.parse(SHAPE, {}));

  constructor() {
    // The light marks a game as assisted, so an open tab keeps its own.
    globalThis.addEventListener?.('storage', () => {
      this.current = { ...(stored() ?? this.current), light: this.current.light };
    });
  }

  change(changes: Partial<Chosen>): void {
    writeLocal('settings', { ...(stored() ?? this.current), ...changes });
    this.current = { ...this.current, ...changes };
  }

  /** Takes an export's settings, unless the player has chosen some in this browser. Says which stand, if they differ. */
  adopt(data: unknown): 'imported' | 'kept' | undefined {
    const theirs = v.parse(SHAPE, Object(data));
    if (!data || JSON.stringify(theirs) === JSON.stringify(this.current)) return undefined;
    if (stored()) return 'kept';
    this.change(theirs);
    return 'imported';
  }
}

export const settings: Settings = new Settings();
