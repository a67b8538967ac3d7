import type { Size } from './layout.js';

const STEPS: number = 28;
const FLIGHT_MS: number = 2400;
/** From the first card's start to the last one's: the time of one turn, so that any number of cards closes the ring. */
const STAGGER_MS: number = 1380;

/**
 * Sends the cards, in the order given, once round the table in a ring and home again.
 * Returns a function that stops them.
 */
export function celebrateWin(cards: readonly HTMLElement[], box: Size, card: Size): () => void {
  const scale = Math.min(1.5, Math.min(box.width, box.height) / 5.5 / card.width);
  const [rx, ry] = [box.width, box.height].map((side) => side / 2 - card.height * scale * 0.6);
  const radius = { x: Math.min(rx, ry * 1.9), y: Math.min(ry, rx * 1.4) };
  const ring = Array.from({ length: STEPS + 1 }, (_, step): Keyframe => {
    const turn = (step / STEPS) * 1.25;
    const x = (box.width - card.width) / 2 + radius.x * Math.sin((turn + 0.3) * 2 * Math.PI);
    const y = (box.height - card.height) / 2 - radius.y * Math.cos((turn + 0.3) * 2 * Math.PI);
    const transform = `translate(${x}px,${y}px) rotate(${turn - 0.7}turn) scale(${scale})`;
    return { offset: 0.14 + (0.72 * step) / STEPS, transform };
  });
  const flights = cards.map((element, i) =>
    element.animate(ring, { duration: FLIGHT_MS, delay: 300 + (i / cards.length) * STAGGER_MS }),
  );
  return () => flights.forEach((flight) => flight.cancel());
}

/** Shakes a card from side to side, to show that it cannot move. */
export function shake(card: HTMLElement | null): void {
  card?.animate({ translate: ['0', '-4px', '4px', '-3px', '2px', '0'] }, 260);
}
