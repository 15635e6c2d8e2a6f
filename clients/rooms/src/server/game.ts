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
  ) {
    this.state = empty;
  }

  get view() {
    const { state, starter, wins, draws, pending, down, offer } = this;
    return { state, starter, wins, draws, pending, down, offer };
  }

  /** Plays a move, and keeps asking through an outage until Fourcast answers or `closed` aborts. */
  async move(seat: Seat, name: string, ply: number, closed: AbortSignal): Promise<void> {
    const { to_move, legal_moves, history, rules } = this.state;
    if (!to_move) throw new Refusal("The game is over.");
    if (this.seatOf(to_move) !== seat || this.pending) throw new Refusal("It is not your turn.");
    if (ply !== this.state.ply) throw new Refusal("The board has changed since that move.");
    const cell = legal_moves.find((move) => move.name === name);
    if (!cell) throw new Refusal("That cell is not open.");

    const position = { rules: rules.name, moves: [...history, cell].map((move) => move.name).join(" ") };
    this.pending = cell;
    this.changed();
    while (this.pending && !closed.aborted) {
      try {
        this.accept(await this.fourcast.state(position, { signal: AbortSignal.timeout(TIMEOUT_MS) }));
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

  /** The next game starts once both have asked, so that neither clears a board that the other is still reading. */
  rematch(seat: Seat): void {
    if (this.state.to_move) throw new Refusal("The game is not over.");
    if (this.offer === across(seat)) {
      this.offer = undefined;
      this.starter = across(this.starter);
      this.state = this.empty;
    } else this.offer = seat;
    this.changed();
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
