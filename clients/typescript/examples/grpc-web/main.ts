// A page that streams scores over gRPC-Web, and then asks the JSON client for a hint. One port serves both.

import { ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { Fourcast } from "fourcast-client";
import { AnalysisService, ErrorCode, ProblemSchema } from "./stubs/fourcast/v1/analysis_pb.js";

const form = document.forms[0];
const field = (name: string) => (form.elements.namedItem(name) as HTMLInputElement).value;
const show = (id: string, text: string) => document.getElementById(id)?.replaceChildren(text);

async function solve(url: string, apiKey: string, moves: string): Promise<void> {
  const service = createClient(AnalysisService, createGrpcWebTransport({ baseUrl: url }));
  const headers: HeadersInit = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  for await (const update of service.watchSolve({ position: { moves }, timeLimitMs: 10_000 }, { headers })) {
    const lines = update.rankedMoves.map(
      ({ move, evaluation }) =>
        `${move?.name}: ${evaluation?.score ?? `from ${evaluation?.minScore} to ${evaluation?.maxScore}`}`,
    );
    show("scores", [...lines, update.complete ? "All proven." : "Not all proven."].join("\n"));
  }
  show("hint", (await new Fourcast(url, { apiKey }).hint({ moves })).message);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  show("hint", "");
  solve(field("url"), field("key"), field("moves")).catch((error: unknown) => {
    const [problem] = ConnectError.from(error).findDetails(ProblemSchema);
    show("scores", problem ? `${ErrorCode[problem.code]}: ${problem.detail}` : String(error));
  });
});
