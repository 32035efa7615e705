// What the engine sends and takes. Each type mirrors the Go type of its name in internal/app or internal/config.

/**
 * @typedef {{name: string, text: string, files: Record<string, string>}} Project
 * @typedef {{action: string, path: string[], values?: string[], by?: number}} Edit
 * @typedef {{action: string, project: Project, data?: Record<string, string>, edit?: Edit, names?: string[], file?: number, page?: number}} Request
 *
 * @typedef {{name: string, title: string, topic: string, summary: string, text: string, youngest: number, oldest: number}} Preset
 * @typedef {{value: string, label: string}} Option
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} topic
 * @property {string} help
 * @property {string} fallback
 * @property {"text" | "lines" | "choice" | "file" | "block"} control
 * @property {Option[]} [options]
 * @property {boolean} isList
 * @property {boolean} isCommon
 * @typedef {{engine: "server" | "worker", presets: Preset[], fields: Record<string, Field[]>, mostFileMiB: number}} Catalogue
 *
 * @typedef {{own?: string[], inherited?: string[], isIdle?: boolean, isNotable?: boolean}} Value
 * @typedef {{kind: string, name?: string, path: string[], values: Record<string, Value | undefined>, blocks?: Block[]}} Block
 * @typedef {{text: string, form?: Block}} Reading
 *
 * @typedef {{text: string, line?: number, path?: string[], words: {text: string, edit?: Edit}[]}} Problem
 * @typedef {{path: string[] | null, summary: string, pupils: [string, string][], columns: Option[], sheets: Option[]}} Class
 * @typedef {{text: string, files?: string[], leftOut?: string[]}} Shared
 * @typedef {{view?: View, problems: Problem[], classes: Class[], notes?: string[], names?: string[], missing?: string[], stored?: Shared, link?: Shared}} Report
 *
 * @typedef {{title: string, spread: number, within?: Chapter[]}} Chapter
 * @typedef {{file: number, page: number, top: number, bottom: number}} Page
 * @typedef {{sheet: Page, key?: Page}} Spread
 * @typedef {{path: string, width: number, height: number, pages: number}} ViewedFile
 * @typedef {{puzzles: number, files: ViewedFile[], worksheets: Chapter[], spreads: Spread[]}} View
 */

export {};
