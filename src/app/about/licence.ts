/** An entry of `licences.json`, which the build writes. */
export interface Licence {
  readonly name: string;
  readonly version: string;
  /** Such as "MIT". */
  readonly kind: string;
  /** Null if the package only names its licence. */
  readonly text: string | null;
}
