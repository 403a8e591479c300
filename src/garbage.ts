/**
 * Makes the board collect its garbage now, by asking for more than its heap, which fails harmlessly. It never moves
 * what is alive, so whatever is made among garbage lands high up and splits the last large gaps. Takes about 4 ms.
 */
export const collectGarbage = (): unknown => Array(50_000);
