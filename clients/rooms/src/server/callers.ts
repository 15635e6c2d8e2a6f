// Who sent a request, by the service's rule: an IPv4 address or an IPv6 /64, behind any proxies that are trusted.

import type { IncomingMessage } from "node:http";
import { BlockList, SocketAddress, isIP, isIPv6 } from "node:net";

const IPV6_GROUPS = 8;
/** A subscriber has a whole /64, which is the first four groups. */
const SUBSCRIBER_GROUPS = 4;

const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");

export class Callers {
  private readonly proxies = new BlockList();
  private hasWarned = false;

  /** Takes addresses, and networks such as `10.0.0.0/8`. */
  constructor(trustedProxies: string[]) {
    for (const proxy of trustedProxies) {
      const [address, prefix] = proxy.split("/");
      if (prefix) this.proxies.addSubnet(address, Number(prefix), familyOf(address));
      else this.proxies.addAddress(address, familyOf(address));
    }
  }

  /** Each proxy appends the address that it saw, so the list is read from its end, as far as trusted proxies wrote it. */
  of({ socket, headersDistinct }: IncomingMessage): string {
    const hops = (headersDistinct["x-forwarded-for"] ?? []).flatMap((line) => line.split(","));
    let address = readAddress(socket.remoteAddress ?? "");
    if (!address) return "";
    if (hops.length > 0 && !this.trusts(address)) this.warnOnce(address);
    while (this.trusts(address)) {
      const hop = readAddress(hops.pop() ?? "");
      if (!hop) break;
      address = hop;
    }
    return isIPv6(address) ? subscriberOf(address) : address;
  }

  private trusts(address: string): boolean {
    return this.proxies.check(address, familyOf(address));
  }

  private warnOnce(peer: string): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    console.error(`X-Forwarded-For from ${peer} is ignored. If that is your proxy, add it to ROOMS_TRUSTED_PROXIES.`);
  }
}

/** The address in its one canonical form: with no port, and as IPv4 if it is that mapped into IPv6. */
function readAddress(text: string): string | undefined {
  const address = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!isIP(address)) return undefined;
  return new SocketAddress({ address, family: familyOf(address) }).address.replace(/^::ffff:(?=\d+\.)/, "");
}

function subscriberOf(address: string): string {
  const [head, tail = []] = address.split("::").map((groups) => groups.split(":").filter(Boolean));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, SUBSCRIBER_GROUPS).join(":");
}
