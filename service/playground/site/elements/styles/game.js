// The game's layout, and its cards: the hint, the puzzle, the result and the review.

import { css } from "./sheets.js";

export const GAME = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-items: start;
    max-width: var(--fourcast-width, 560px);
    margin-inline: auto;
    padding: 8px;
    border-radius: 16px;
    background: var(--page);
  }

  /* A live region must be in the page before it has anything to say. */
  .live:has(> [hidden]) {
    position: absolute;
  }

  .hint-card {
    border: 2px dashed var(--blue);
  }

  .best b {
    color: var(--good);
  }

  .blunder b {
    color: var(--bad);
  }

  .inaccuracy b,
  .mistake b {
    color: var(--warning);
  }

  .result h2 {
    font-size: 26px;
    letter-spacing: -0.02em;
    text-align: center;
  }

  .graph {
    display: block;
    width: 100%;
    border-radius: 11px;
  }

  .graph .half {
    fill: var(--disc);
    opacity: 0.14;
  }

  .graph text {
    fill: var(--muted);
    font-size: 10px;
  }

  .graph .axis {
    stroke: var(--muted);
    stroke-width: 0.5;
  }

  .graph .cursor {
    stroke: var(--blue);
    stroke-width: 2;
  }

  .graph .trace {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .graph .point {
    fill: var(--ink);
  }

  .graph .slip {
    fill: var(--bad);
    stroke: var(--card);
  }

  .graph .guess {
    fill: var(--card);
    stroke: var(--ink);
  }

  .graph .target {
    fill: transparent;
    cursor: pointer;
  }

  .verdict {
    min-height: 2lh;
  }

  #puzzle .row > * {
    flex: auto;
  }

  .refutation {
    display: flex;
    gap: 6px;
  }

  .refutation :last-child {
    flex: 1;
  }

  .grades {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
    gap: 4px;
    padding: 0;
    list-style: none;
  }

  .grades button {
    display: flex;
    gap: 4px;
    align-items: center;
    width: 100%;
    min-height: var(--small-button, 30px);
    padding: 0 6px;
    border-radius: 8px;
    font-size: 13px;
    font-weight: 400;
  }

  .grades svg {
    flex: none;
    width: 14px;
  }

  .grades b {
    margin-left: auto;
  }

  .grades [aria-current="true"] {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
  }

  @media (max-width: 895px), (max-height: 496px) {
    .reviewing .scoreboard {
      display: none;
    }

    .result h2 {
      font-size: 18px;
    }

    .verdict {
      font-size: 14px;
      line-height: 1.35;
    }
  }
`;
