// Colours and type. Each `--fourcast-` property is a page's to set. No size is in `rem`, which a page may redefine.

import { css } from "./sheets.js";

export const THEME = css`
  :host {
    display: block;
    width: 100%;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* Text styles are inherited even through a shadow root, unless they are reset. */
  .theme {
    all: initial;
    display: block;
    direction: ltr;
    color-scheme: inherit;
    visibility: inherit;
  }

  body,
  .theme {
    --page: var(--fourcast-background, light-dark(#f6f4ef, #10141f));
    --card: var(--fourcast-card, light-dark(#ffffff, #1a2030));
    --ink: var(--fourcast-text, light-dark(#1d2438, #e9ecf5));
    --muted: var(--fourcast-muted, light-dark(#5b6276, #a0a9c0));
    --blue: var(--fourcast-accent, light-dark(#1463e6, #6cb2ff));
    --frame: var(--fourcast-frame, light-dark(#2c3659, #34406a));
    --hole: var(--fourcast-hole, light-dark(#fbfaf7, #10141f));
    --red: var(--fourcast-disc-1, #f0524d);
    --yellow: var(--fourcast-disc-2, #fcc53a);
    --sunken: color-mix(in srgb, var(--page) 92%, var(--card));
    --edge: color-mix(in srgb, var(--ink) 15%, var(--page));
    --good: light-dark(#0f7040, #5fd69b);
    --bad: light-dark(#b8281f, #ff948c);
    --warning: light-dark(#8a5600, #f5c451);
    --shadow: 0 1px 2px light-dark(#1d243812, #0006), 0 8px 24px -12px light-dark(#1d243826, #0008);
    color: var(--ink);
    font: 15px/1.45 var(--fourcast-font, system-ui, "Segoe UI", Roboto, sans-serif);
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  :focus-visible {
    outline: 3px solid var(--blue);
    outline-offset: 2px;
  }

  .seat-0 {
    --disc: var(--red);
  }

  .seat-1 {
    --disc: var(--yellow);
  }

  .disc .body {
    fill: var(--disc);
  }

  .disc .emblem {
    fill: none;
    stroke: color-mix(in srgb, var(--disc) 58%, #200000);
    stroke-width: 6;
    stroke-linejoin: round;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
