import { absoluteLink } from '../../routes';

export function isOnLoopback(): boolean {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}

/** A link for another device, which cannot use the address by which this computer knows itself. */
export function reachableLink(path: string, lanUrl: string | null): string {
  return isOnLoopback() && lanUrl ? `${lanUrl}#${path}` : absoluteLink(path);
}
