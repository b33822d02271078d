// packaging/build-site writes release.js.

export interface Pack {
  path: string;
  bytes: number;
  integrity: string;
}

/** For the first game, for freely worded sentences, and for listening. */
export const PACKS: { game: Pack[]; talk: Pack[]; ear: Pack[] };
/** The table server that the site was built for, if any. */
export const SERVER: string;
/** The page's own words, by language. */
export const WORDS: Record<string, Record<string, string>>;
