import ipaddr from 'ipaddr.js';

/** Some proxies forward `192.0.2.1:4321` or `[2001:db8::1]:4321`. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** What an address is counted under. One IPv6 customer can choose any address of a /64. */
export function networkOf(address: string): string {
  const match = WITH_PORT.exec(address);
  const host = match?.[1] ?? match?.[2] ?? address;
  if (!ipaddr.isValid(host)) return 'unknown';
  const parsed = ipaddr.process(host);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
