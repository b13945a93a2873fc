/** The rectangle of each visible match. */
export function boxesOf(locator) {
  return locator
    .filter({ visible: true })
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
}

export function overlaps(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
