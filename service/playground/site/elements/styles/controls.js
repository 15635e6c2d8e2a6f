// Buttons, fields, cards and notices.

import { css } from "./sheets.js";

export const CONTROLS = css`
  h2 {
    font-size: 16px;
  }

  button,
  input,
  select {
    color: inherit;
    font: inherit;
    accent-color: var(--blue);
  }

  button,
  select,
  input:is([type="number"], [type="password"], [type="text"]) {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--edge);
    border-radius: 11px;
    background: var(--card);
  }

  button {
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--muted);
    }
  }

  button[aria-disabled="true"] {
    border-color: var(--edge);
    opacity: 0.5;
    cursor: default;
  }

  button.primary {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }

  button.small {
    min-height: var(--small-button, 32px);
    padding: 0 10px;
    font-size: 13px;
  }

  button.icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    padding: 0;
  }

  button.icon svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .row,
  .heading {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .row > :not(.icon) {
    flex: 1;
    min-width: 0;
  }

  .heading {
    justify-content: space-between;
  }

  .muted {
    color: var(--muted);
    font-size: 13px;
  }

  .card {
    padding: 14px 16px;
    border: 1px solid var(--edge);
    border-radius: 16px;
    background: var(--card);
    box-shadow: var(--shadow);
    scroll-margin: 10px;
  }

  .card > * + * {
    margin-top: 10px;
  }

  .card > p:empty {
    margin: 0;
  }

  .counts {
    display: flex;
    padding: 8px 0;
    border-radius: 11px;
    background: var(--sunken);
    text-align: center;
  }

  .counts div {
    flex: 1;
  }

  .counts dt {
    color: var(--muted);
    font-size: 13px;
  }

  .counts dd {
    font-size: 20px;
    font-weight: 700;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    padding: 5px 5px 5px 12px;
    border: 1px solid var(--warning);
    border-radius: 14px;
    background: color-mix(in srgb, #fcc53a 16%, var(--card));
    font-size: 14px;
    line-height: 1.25;
  }

  .notice > :first-child {
    flex: 1 1 144px;
    padding-block: 5px;
    overflow-wrap: anywhere;
  }

  .detail {
    display: block;
  }

  @media (pointer: coarse), (max-width: 895px) {
    button {
      --small-button: 44px;
    }
  }

  @media (max-width: 895px), (max-height: 496px) {
    .card {
      padding: 9px 11px;
    }

    .card > * + * {
      margin-top: 6px;
    }
  }
`;
