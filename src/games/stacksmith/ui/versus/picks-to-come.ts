/** Says who picks after the current pick. Nobody picks more than twice running. */
export function picksToCome(seats: readonly number[], nameOf: (seat: number) => string): string {
  if (seats.length === 0) return 'This is the last pick.';
  const turns = seats.flatMap((seat, index) => {
    if (seat === seats[index - 1]) return [];
    return seat === seats[index + 1] ? `${nameOf(seat)} twice` : nameOf(seat);
  });
  return `Next: ${turns.join(', then ')}.`;
}
