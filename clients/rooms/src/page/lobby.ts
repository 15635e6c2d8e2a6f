import type { Rules } from "fourcast-client";
import { byId, find, html, rulesName } from "./playground.js";
import { say } from "./view.js";
import { ENGLISH } from "./words.js";

const RETRY_MS = 3_000;

/** Says why, and resolves to nothing, if the server has no answer. */
async function ask<Answer>(address: string, init?: RequestInit): Promise<Answer | undefined> {
  try {
    const response = await fetch(address, init);
    const body = (await response.json()) as Answer & { reason: string };
    say(response.ok ? "" : body.reason);
    return response.ok ? body : undefined;
  } catch {
    say("The rooms server cannot be reached.");
  }
}

export async function showLobby(player: string, enter: (id: string) => void): Promise<void> {
  const listed = await ask<{ presets: Rules[]; variants: Rules[] }>("presets");
  if (!listed) return void setTimeout(() => void showLobby(player, enter), RETRY_MS);

  const choices = [...listed.presets, ...listed.variants].map((rules, index) => {
    const radio = html("input", { type: "radio", name: "rules", value: rules.name });
    radio.checked = index === 0;
    return html("label", {}, radio, rulesName(rules, ENGLISH));
  });
  byId("presets").replaceChildren(...choices);

  const form = find("lobby", HTMLFormElement);
  const button = find("create", HTMLButtonElement);
  const create = async () => {
    const rules = (form.elements.namedItem("rules") as RadioNodeList).value;
    button.disabled = true;
    const room = await ask<{ id: string }>(`rooms?rules=${rules}`, { method: "POST", headers: { Player: player } });
    button.disabled = false;
    if (!room) return;
    form.hidden = true;
    enter(room.id);
  };
  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void create();
  });
}
