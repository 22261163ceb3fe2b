// The shapes of what the server sends, as far as the pages use them. `api/openapi.json` has them in full.

/** @typedef {[number, number]} Spot */
/** @typedef {Record<string, any>} Data */
/** @typedef {{code: string, message: string}} Reason */
/** @typedef {{gm: boolean, player: string | null, fight: string | null, title: string | null, handed_over: boolean, ledger: number}} Me */
/** @typedef {{value: any, label: string, open: boolean, why: Reason | null, needs?: Data}} Option */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"combatant" | "choice" | "number" | "flag" | "point" | "text" | "faces" | "table"} kind
 * @property {boolean} required
 * @property {boolean} many
 * @property {any} default
 * @property {Option[]} options
 * @property {number} [min]
 * @property {number} [max]
 * @property {Field[]} [fields]
 */
/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} group
 * @property {string | null} cost
 * @property {Data} command
 * @property {string | null} prompt
 * @property {boolean} open
 * @property {Reason | null} why
 * @property {Field[]} fields
 * @property {Data | null} example
 * @property {Field[]} [declaration]
 */
/** @typedef {{label: string, value: number}} Part */
/** @typedef {{label: string, count: number, sides: number, threshold: number | null, terms: Part[], pool: Part[], bonus: Part[], percent: number | null, follows: boolean}} Roll */
/**
 * @typedef {object} Preview
 * @property {boolean} ok
 * @property {Reason | null} why
 * @property {string | null} cost
 * @property {Roll | null} roll
 * @property {Reason[]} warnings
 * @property {string} text
 * @property {(number | null)[]} [pools]
 * @property {(string | null)[]} [marks]
 * @property {number} [reach]
 * @property {any} [area]
 * @property {string[]} [caught]
 */
/** @typedef {{id: string, kind: string, actor: string | null} & Data} Prompt */
/** @typedef {{name: string, side: string, player: string | null, at: Spot | null, cover: number, hidden: boolean, hurt: boolean, conditions: string[]} & Data} Combatant */
/** @typedef {{label: string, at: Spot | null, cover: number}} Feature */
/**
 * @typedef {object} View
 * @property {number} seq
 * @property {string} rules
 * @property {number} revision
 * @property {number} round
 * @property {number} pass
 * @property {string} phase
 * @property {string | null} turn
 * @property {string[]} order
 * @property {Prompt[]} waiting
 * @property {{text: string, notes?: string, features: Feature[], modifiers: Data[], clouds?: any[]}} scene
 * @property {Record<string, Combatant>} combatants
 * @property {number} [left_behind]
 */
/** @typedef {{faces: number[], sides: number, marks: string[], typed: boolean, at: number, length: number}} Dice */
/** @typedef {{kind: string, text: string, round: number, dice?: Dice, summary?: string, folded?: number}} Line */
/** @typedef {{seq: number, parent: number, receipt: string, live: boolean, aside: string | null, answers: boolean, lines: Line[], about?: number, command?: Data, more?: boolean}} Entry */
/** @typedef {{name: string, label: string, kind: "number" | "table" | "list"}} Counter */
/** @typedef {{words: Record<string, string>, labels: Record<string, string>, sheet: Data, names: Record<string, string[]>, actions: Record<string, string>, counters: Counter[], conditions: string[], in_passes: boolean, default_tactics: string | null, has_difficulties: boolean}} Game */

export {};
