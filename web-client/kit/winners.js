/** @param {{ scores: number[], winners: number[] }} result Nobody is crowned for no points. */
export const crowned = ({ scores, winners }) => winners.filter((seat) => scores[seat] > 0);
