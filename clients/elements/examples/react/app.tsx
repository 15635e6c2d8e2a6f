import { Fourcast } from "fourcast-client";
import "fourcast-elements/react";
import type { State } from "fourcast-elements/react";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

// `offlineInWorker()` of fourcast-offline could stand here, for a game with no network.
const client = new Fourcast("http://localhost:8080");

function App() {
  const [state, setState] = useState<State>();
  const [games, setGames] = useState(0);
  return (
    <>
      <h1>Four in a Row</h1>
      <fourcast-game
        client={client}
        opponent="easy"
        rules="small"
        onfourcast-change={(event) => setState(event.detail)}
        onfourcast-end={() => setGames((count) => count + 1)}
      />
      <p id="ended">Games ended: {games}</p>
      <fourcast-board state={state} threats={state?.threats} readonly />
    </>
  );
}

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
