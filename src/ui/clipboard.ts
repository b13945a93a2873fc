/** Returns whether it worked. Over plain HTTP there is no clipboard, so offer the text some other way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
