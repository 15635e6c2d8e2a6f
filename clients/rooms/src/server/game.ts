import { setTimeout as sleep } from "node:timers/promises";
import type { Cell, Fourcast, Player, State } from "fourcast-client";
import { type Seat, across } from "../protocol.js";

const TIMEOUT_MS = 5_000;
const RETRY_MS = 1_000;

/** A request that is not allowed. Its message is for the player. */
export class Refusal extends Error {}

/** A series of games between two seats. Whose turn it is, what is legal and who has won are Fourcast's answers. */
export class Game {
  private state: State;
  /** The names of this game's moves. */
  private moves: string[] = [];
  private claimed = false;
  private starter: Seat = 0;
  private wins: [number, number] = [0, 0];
  private draws = 0;
  private pending?: Cell;
  private down = false;
  private offer?: Seat;

  constructor(
    private readonly fourcast: Fourcast,
    private readonly empty: State,
    private readonly changed: () => void,
    private readonly closed: AbortSignal,
  ) {
    this.state = empty;
  }

  get view() {
    const { state, claimed, starter, wins, draws, pending, down, offer } = this;
    return { state, claimed, starter, wins, draws, pending, down, offer };
  }

  /** Takes a move by its cell's name, or a pop as `p4`. It is pending until Fourcast has answered it. */
  move(seat: Seat, name: string, ply: number): void {
    this.requireTurn(seat);
    if (ply !== this.state.ply) throw new Refusal("The board has changed since that move.");
    const cell = this.state.legal_moves.find(
      (move) => move.name === name || ("pop" in move && `p${move.column}` === name),
    );
    if (!cell) throw new Refusal("That cell is not open.");
    this.moves.push(cell.name);
    this.pending = cell;
    this.changed();
    void this.askForState();
  }

  /** In PopOut the mover may claim a draw on a full board, or when a position has come for the third time. */
  claimDraw(seat: Seat): void {
    this.requireTurn(seat);
    if (!("can_claim_draw" in this.state && this.state.can_claim_draw))
      throw new Refusal("No draw can be claimed now.");
    this.claimed = true;
    this.draws += 1;
    this.changed();
  }

  /** The next game starts once both have asked, so that neither clears a board that the other is still reading. */
  rematch(seat: Seat): void {
    if (this.mover !== undefined) throw new Refusal("The game is not over.");
    if (this.offer === across(seat)) {
      this.offer = undefined;
      this.starter = across(this.starter);
      this.state = this.empty;
      this.moves = [];
      this.claimed = false;
    } else this.offer = seat;
    this.changed();
  }

  /** Whoever has the seat next has not asked for a rematch. */
  withdrawOffer(seat: Seat): void {
    if (this.offer === seat) this.offer = undefined;
  }

  /** The seat to move, unless the game is over. */
  private get mover(): Seat | undefined {
    return this.state.to_move && !this.claimed ? this.seatOf(this.state.to_move) : undefined;
  }

  private requireTurn(seat: Seat): void {
    if (this.mover === undefined) throw new Refusal("The game is over.");
    if (this.mover !== seat || this.pending) throw new Refusal("It is not your turn.");
  }

  /** Keeps asking through an outage, until Fourcast answers or the room closes. */
  private async askForState(): Promise<void> {
    const position = { rules: this.empty.rules.name, moves: this.moves.join(" ") };
    while (!this.closed.aborted) {
      try {
        return this.accept(await this.fourcast.state(position, { signal: AbortSignal.timeout(TIMEOUT_MS) }));
      } catch (error) {
        if (!this.down) {
          console.error(`Fourcast did not answer: ${String(error)}`);
          this.down = true;
          this.changed();
        }
        await sleep(RETRY_MS);
      }
    }
  }

  private accept(state: State): void {
    this.state = state;
    this.pending = undefined;
    this.down = false;
    if (state.winner) this.wins[this.seatOf(state.winner)] += 1;
    if (state.status === "draw") this.draws += 1;
    this.changed();
  }

  private seatOf(player: Player): Seat {
    return player === "first" ? this.starter : across(this.starter);
  }
}
