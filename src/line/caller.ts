import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";

/** Where a host's own proxy can be. */
const NEARBY = new BlockList();
for (const subnet of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [address = "", bits] = subnet.split("/");
  NEARBY.addSubnet(address, Number(bits), isIPv6(address) ? "ipv6" : "ipv4");
}

const unmapped = (address: string): string => address.trim().replace(/^::ffff:(?=\d+\.)/i, "");

/** One subscriber has a whole /64. */
function network(address: string): string {
  // A zone may hold colons, and a dotted end stands for two groups.
  const bare = address.replace(/%.*/, "").replace(/\d+\..*/, "0:0");
  const [head = [], tail = []] = bare.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Whom a request counts against. Only the last forwarded address is the proxy's own word; a caller can write the rest. */
export function callerOf({ socket, headers }: Pick<IncomingMessage, "socket" | "headers">): string {
  const peer = unmapped(socket.remoteAddress ?? "");
  const forwarded = unmapped(String(headers["x-forwarded-for"]).split(",").at(-1) ?? "");
  const isProxied = isIP(forwarded) && isIP(peer) && NEARBY.check(peer, isIPv6(peer) ? "ipv6" : "ipv4");
  const address = isProxied ? forwarded : peer;
  return isIPv6(address) ? network(address) : address;
}
