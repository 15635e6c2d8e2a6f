// Ends TLS in front of a service on loopback, as an ingress would, and logs its address as the service does.
// usage: node tls-proxy.js KEY_FILE CERTIFICATE_FILE SERVICE_URL

import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";

const [keyFile = "", certificateFile = "", serviceUrl = ""] = process.argv.slice(2);
const service = new URL(serviceUrl);
const options = { key: readFileSync(keyFile), cert: readFileSync(certificateFile), ALPNProtocols: ["h2"] };

const server = createServer(options, (caller) => {
  // A caller may hang up at any time, which is no fault.
  pipeline(caller, connect(Number(service.port), service.hostname), caller, () => undefined);
});
server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(JSON.stringify({ message: "listening", address: `127.0.0.1:${String(port)}` }));
});
