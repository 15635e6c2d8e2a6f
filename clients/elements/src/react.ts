// The elements' tags in React's JSX. React 19 sets their properties and listens to their events by itself.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type * as elements from "./index.js";

export type * from "./index.js";

type Handlers<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

type Tag<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

export type BoardProps = Tag<elements.FourcastBoard> &
  elements.BoardAttributes &
  elements.Annotations &
  Pick<elements.FourcastBoard, "state"> &
  Handlers<elements.BoardEvents>;

export type GameProps = Tag<elements.FourcastGame> &
  elements.GameAttributes &
  Partial<Pick<elements.FourcastGame, "client" | "apiKey">> &
  Handlers<elements.GameEvents & Pick<elements.BoardEvents, "fourcast-land">>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      "fourcast-board": BoardProps;
      "fourcast-game": GameProps;
    }
  }
}
