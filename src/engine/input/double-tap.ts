/* A second tap must not land on whatever has appeared under the finger since the first. */

const DOUBLE_TAP_MS = 400;
const SHIELD_PIXELS = 56;
const CONTROL = 'button, a[href], input, select, summary, label, [role=slider]';

interface Target {
  readonly element: Element | null;
  readonly meaning: string;
}

/** A play area counts as one control, whatever is drawn in it, so fast play there is never held up. */
function targetOf(hit: Element | null): Target {
  const area = hit?.closest<HTMLElement>('[data-play-area], [data-rapid]');
  if (area) return { element: area, meaning: area.dataset.meaning ?? '' };
  const control = hit?.closest<HTMLElement>(CONTROL);
  if (!control) return { element: hit?.closest('[role=dialog], [data-overlay]') ?? null, meaning: '' };
  return {
    element: control,
    meaning: `${control.ariaLabel ?? control.textContent} ${control.dataset.meaning}`,
  };
}

function isSame(one: Target, other: Target): boolean {
  return one.element === other.element && one.meaning === other.meaning;
}

function createShield(): HTMLElement {
  const shield = document.createElement('div');
  shield.dataset.tapShield = '';
  shield.style.cssText = `position: fixed; z-index: 100; width: ${SHIELD_PIXELS}px; aspect-ratio: 1;
    translate: -50% -50%; pointer-events: auto; touch-action: none`;
  return shield;
}

/** After each tap, covers its spot for a moment if the control there changes. Taps elsewhere are not affected. */
export function watchDoubleTaps(signal: AbortSignal): void {
  const shield = createShield();
  let pressed: Target | null = null;
  /** On a touch screen the click comes a little after the finger has lifted, and must reach its button. */
  let isClickDue = false;
  let spot = { x: 0, y: 0, time: -Infinity };
  let wasShielded = false;
  let isSecondTap = false;
  /** Lasts for the whole of a press, which the shield may not. */
  let isDropped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function shieldIfChanged(): void {
    if (!pressed || shield.isConnected || isClickDue) return;
    if (isSame(pressed, targetOf(document.elementFromPoint(spot.x, spot.y)))) return;
    wasShielded = true;
    Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    document.body.append(shield);
  }

  const observer = new MutationObserver(shieldIfChanged);

  function stopWatching(): void {
    clearTimeout(timer);
    observer.disconnect();
    shield.remove();
  }

  function onDown(event: PointerEvent): void {
    // A busy page hears of a tap late, perhaps after the shield has gone, so the tap's own time counts.
    const distance = Math.hypot(event.clientX - spot.x, event.clientY - spot.y);
    isSecondTap = event.timeStamp - spot.time < DOUBLE_TAP_MS && distance < SHIELD_PIXELS / 2;
    isDropped = event.target === shield || (isSecondTap && wasShielded);
    if (isDropped) return;
    stopWatching();
    wasShielded = false;
    pressed = event.button === 0 && event.target instanceof Element ? targetOf(event.target) : null;
  }

  function onUp(event: PointerEvent): void {
    if (isDropped || !pressed) return;
    spot = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    clearTimeout(timer);
    timer = setTimeout(stopWatching, DOUBLE_TAP_MS);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['data-meaning'],
    });
    isClickDue = pressed.element?.matches(CONTROL) === true && pressed.element.isConnected;
    shieldIfChanged();
  }

  function onClick({ detail, target }: MouseEvent): void {
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard) isDropped = false;
    // The first tap's page can arrive between the second tap's lift and its click.
    else if (isSecondTap && isClickDue && pressed && target instanceof Element)
      isDropped ||= !isSame(pressed, targetOf(target));
    isClickDue = false;
  }

  function swallow(event: Event): void {
    if (!isDropped && event.target !== shield) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  addEventListener('pointerdown', onDown, { signal, capture: true });
  addEventListener('pointerup', onUp, { signal, capture: true });
  addEventListener('click', onClick, { signal, capture: true });
  // A dialog would take these for a press outside it.
  for (const type of ['pointerdown', 'mousedown', 'touchend', 'click']) {
    addEventListener(type, swallow, { signal, capture: true, passive: false });
  }
  signal.addEventListener('abort', stopWatching);
}
