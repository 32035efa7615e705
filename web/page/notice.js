import { byId, patch, tool } from "./dom.js";

/**
 * Shows a message until it is closed or replaced. An empty one closes it.
 * @param {string} message
 * @param {Node} [more]
 */
export function notify(message, more) {
  const notice = byId("notice");
  if (message) patch(notice, message, tool("×", "Close this message", () => notify("")), more);
  else patch(notice);
}
