/** Asks before a game that is under way is thrown away. */
export const mayAbandon = (underWay: boolean) =>
  !underWay || confirm("Give up this game, and start a new one?");
