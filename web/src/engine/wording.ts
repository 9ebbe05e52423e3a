// The core words every length, so that the page, the verdict and the command never round one differently.

interface Wording {
  lengthText(metres: number): string;
}

let wording: Wording | undefined;

/** Called with each core that is loaded, and gives it back. */
export function adoptWording<Core extends Wording>(core: Core): Core {
  wording = core;
  return core;
}

export function coreLengthText(metres: number): string {
  if (!wording) {
    throw new Error('A length was worded before the core was loaded.');
  }
  return wording.lengthText(metres);
}
