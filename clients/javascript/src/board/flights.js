// Pieces in the air: held by a pointer, or on their way from the shed or to the mouth.

import { figure, prefersStillness } from "./dom.js";

const FLIGHT_MS = 320;

export const placeAt = ({ clientX, clientY }) =>
  `translate(${clientX}px, ${clientY}px) translate(-50%, -50%)`;

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** `near` is any element of the board, whose figures may be in a shadow root. */
export function liftPiece(side, width, near) {
  const ghost = figure(side);
  ghost.classList.add("ghost");
  ghost.style.width = ghost.style.height = `${width}px`;
  const root = near.getRootNode();
  (root.body ?? root).append(ghost);
  return ghost;
}

/** Flies a goat between two elements. `landing` is the piece that stays unseen until then. */
export function flyGoat({ from, to, width, landing }) {
  if (prefersStillness() || document.hidden || !from.isConnected) return;
  const ghost = liftPiece("goat", width, from);
  const path = [placeAt(centreOf(from)), `${placeAt(centreOf(to))} scale(${landing ? 1 : 0.4})`];
  const duration = landing ? FLIGHT_MS : 2 * FLIGHT_MS;
  const flight = ghost.animate({ transform: path }, { duration, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
  landing?.animate({ opacity: [0, 0] }, duration);
  if (!landing) to.animate({ scale: [1, 1.15, 1] }, { delay: duration * 0.8, duration: FLIGHT_MS });
}
