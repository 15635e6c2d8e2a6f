// What stands around the board: the scoreboard, the status line and the buttons.

import { css } from "./sheets.js";

export const TABLE = css`
  .table,
  .cards {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }

  .table {
    gap: 8px;
  }

  .scoreboard {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 6px;
    align-items: center;
  }

  .seat {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-self: start;
    padding: 6px 10px;
    border: 2px solid transparent;
    border-radius: 14px;
    line-height: 1.2;
  }

  .seat:last-child {
    flex-direction: row-reverse;
    justify-self: end;
    text-align: right;
  }

  .seat.to-move {
    border-color: var(--ink);
    background: var(--card);
  }

  .seat svg {
    flex: none;
    width: clamp(22px, 6vw, 34px);
  }

  .seat small,
  .match span {
    display: block;
    color: var(--muted);
    font-size: 13px;
  }

  .match,
  .status {
    text-align: center;
  }

  .status {
    font-weight: 600;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }

  .seat b,
  .status {
    overflow-wrap: anywhere;
  }

  @media (max-width: 895px), (max-height: 496px) {
    .table {
      gap: 3px;
    }

    .cards {
      gap: 6px;
    }

    .actions {
      flex-wrap: nowrap;
      gap: 4px;
    }

    .actions button,
    .actions ::slotted(button) {
      flex: auto;
      /* A page's own rule for a slotted button would otherwise win. */
      padding: 0 5px !important;
      font-size: 14px !important;
      line-height: 1.1 !important;
      white-space: normal !important;
    }

    .scoreboard {
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 3px;
    }

    .seat {
      gap: 6px;
      padding: 3px 6px;
      font-size: 14px;
    }

    .seat svg {
      width: 24px;
    }

    .match span {
      overflow: hidden;
      font-size: 12px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .status {
      font-size: 14px;
      line-height: 1.35;
    }
  }

  /* In the other languages the line often wraps, which must not move the board. */
  @media (max-width: 480px) {
    .status:not(:lang(en)) {
      align-content: center;
      min-height: 2lh;
    }
  }
`;
