// The board. Its script sets the picture's size and margins, in the picture's units, as custom properties.

import { css } from "./sheets.js";

export const BOARD = css`
  .board {
    position: relative;
    width: min(100%, var(--fourcast-board-height, max(300px, 100svh - 360px)) * var(--width) / var(--height));
    margin-inline: auto;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .board > svg {
    display: block;
    overflow: visible;
    text-anchor: middle;
  }

  .board text {
    dominant-baseline: central;
  }

  [role="grid"] {
    position: absolute;
    inset: calc(100% * var(--top) / var(--height)) calc(100% * var(--right) / var(--width))
      calc(100% * var(--bottom) / var(--height)) calc(100% * var(--left) / var(--width));
    display: grid;
  }

  [role="row"] {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
  }

  [role="gridcell"] {
    position: relative;
    border-radius: 50%;
  }

  [role="gridcell"]::after {
    content: "";
    position: absolute;
    inset: 0;
  }

  /* The mark above a column is part of it. */
  .gravity > :first-child > [role="gridcell"]::after {
    top: calc(-100% * var(--top) / var(--cell));
  }

  [role="gridcell"]:focus-visible {
    outline-color: #fff;
    outline-offset: -4px;
  }

  .playable {
    cursor: pointer;
  }

  .back {
    fill: var(--hole);
  }

  .face {
    fill: var(--frame);
    fill-rule: evenodd;
    stroke: color-mix(in srgb, var(--frame) 80%, light-dark(#000, #fff));
    stroke-width: 2.5;
  }

  .label {
    fill: var(--muted);
    font-size: calc(var(--label) * 1px);
  }

  .open {
    fill: var(--muted);
    font-size: calc(var(--label) * 1.1px);
  }

  .last-move {
    fill: #1d2438;
  }

  .last-pop {
    fill: #fff;
  }

  .can-pop {
    fill: #fff;
    stroke: #1d2438;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .popping circle {
    fill: var(--hole);
    opacity: 0.75;
  }

  .popping path,
  .blocked {
    fill: none;
    stroke: var(--ink);
    stroke-width: 8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .blocked {
    stroke: color-mix(in srgb, var(--frame) 45%, #fff);
  }

  .joined {
    stroke: #19c8f0;
    stroke-width: 6;
    stroke-dasharray: 16 12;
  }

  .ghost {
    opacity: 0.35;
  }

  .pending {
    opacity: 0.6;
    animation: appear 0.2s 0.15s backwards;
  }

  .mark {
    fill: #19c8f01a;
    stroke: #19c8f0;
    stroke-width: 9;
  }

  .outline {
    fill: none;
    stroke: var(--blue);
    stroke-width: 7;
    stroke-dasharray: 1.25 0.75;
  }

  .threat {
    fill: var(--disc);
    stroke: light-dark(#1d2438, #10141f);
    stroke-width: 3;
  }

  .score {
    fill: var(--ink);
    font-size: 28px;
    font-weight: 700;
  }

  .score.win {
    fill: var(--good);
  }

  .score.loss {
    fill: var(--bad);
  }

  .score.bound {
    font-size: 22px;
    font-weight: 400;
  }

  .winning-line path {
    fill: none;
    stroke: #fff;
    stroke-width: 10;
    stroke-linecap: round;
    animation: appear 0.3s 0.3s backwards;
  }

  .winning-line .edge {
    stroke: #1d2438;
    stroke-width: 18;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  /* The evaluation bar stands in the board's right margin. */
  .bar {
    position: absolute;
    inset: calc(100% * var(--top) / var(--height)) 0 calc(100% * var(--bottom) / var(--height)) auto;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    width: calc(65% * var(--label) / var(--width));
    overflow: hidden;
    border-radius: 16px;
    background: light-dark(#b9bdc9, #5b6276);
    forced-color-adjust: none;
  }

  .bar::before,
  .bar::after {
    content: "";
    transition: height 0.3s;
  }

  .bar::before {
    height: calc(100% * var(--seat-1));
    background: var(--yellow);
  }

  .bar::after {
    height: calc(100% * var(--seat-0));
    background: var(--red);
  }

  .keys {
    color: var(--muted);
    font-size: 13px;
    text-align: center;
  }

  /* The line keeps its room, so that nothing moves when the board gains the focus. */
  :host(:not(:focus-within)) .keys {
    visibility: hidden;
  }

  .keys.answer {
    color: var(--ink);
  }

  @media (hover: none) {
    .keys:not(.answer) {
      display: none;
    }
  }
`;
