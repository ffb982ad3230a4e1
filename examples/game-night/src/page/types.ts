import type { battleship } from "battleship-rules/rulebook";
import type { RoomView } from "game-rules-rooms";
import type { Answer, Client, MatchIn, Snapshot } from "game-rules-rooms/client";
import type { goose } from "goose-rules/rulebook";
import type { ComponentChildren } from "preact";
import type { trumps } from "trumps-rules/rulebook";

/** The rulebooks that the server has, by name. They give each game's view its type. */
export type Games = { goose: typeof goose; trumps: typeof trumps; battleship: typeof battleship };

/** What every screen is given. */
export interface ScreenProps extends Snapshot<Games> {
  readonly client: Client<Games>;
  /** Gives the client a command. If it is refused, `trouble` says why. */
  readonly send: (command: (client: Client<Games>) => Answer<unknown>) => void;
  /** Nothing, in a room without chat. */
  readonly chatButton: ComponentChildren;
  /** A refusal, or the loss of the connection. */
  readonly trouble: string | undefined;
}

export type RoomProps = ScreenProps & { readonly room: RoomView };

export type TableProps = RoomProps & { readonly match: MatchIn<Games> };
