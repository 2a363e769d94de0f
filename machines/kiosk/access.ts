/** What a visitor can change for their own visit. */

export interface Access {
  largeText: boolean;
  highContrast: boolean;
  /** Null follows the system. */
  reducedMotion: boolean | null;
  relaxed: boolean;
  leftHanded: boolean;
  /** From 0 to 100. Null is the venue's. */
  volume: number | null;
}

export const DEFAULT_ACCESS: Access = {
  largeText: false,
  highContrast: false,
  reducedMotion: null,
  relaxed: false,
  leftHanded: false,
  volume: null,
};

/** How many times longer the kiosk waits for a visitor who has asked for a relaxed pace. */
export function waitFactorOf({ relaxed }: Access): number {
  return relaxed ? 3 : 1;
}
