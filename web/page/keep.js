// Only what the engine has cleared of names is ever passed to this module.

/** @import {Shared} from "./types.js" */
import { decode, encode } from "./files.js";

/** @typedef {{text: string, leftOut?: string[], contents: Record<string, string>}} Kept */

const key = "worksheets";
const linkStart = "#config=";
const linkEnd = ".end";

/**
 * @param {"sessionStorage" | "localStorage"} storage is this tab's, or this browser's
 * @param {Kept} kept
 */
export function store(storage, kept) {
  for (const attempt of [kept, { ...kept, contents: {} }]) {
    try {
      return window[storage].setItem(key, JSON.stringify(attempt));
    } catch {
      // The files are too large, or storage is turned off.
    }
  }
}

/**
 * @param {"sessionStorage" | "localStorage"} storage
 * @returns {Kept | undefined}
 */
export function stored(storage) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The config follows a #, which a browser sends to no server. @param {Shared} shared */
export function linkTo({ text }) {
  const encoded = encode(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(linkStart + encoded + linkEnd, location.href).href;
}

/** Throws if the link is damaged. @param {string} hash */
export function linked(hash) {
  if (!hash.startsWith(linkStart)) return undefined;
  if (!hash.endsWith(linkEnd)) throw new Error("cut short");
  return decode(hash.slice(linkStart.length, -linkEnd.length).replaceAll("-", "+").replaceAll("_", "/"));
}
