// What the server sends. `python .ci/page_types.py` makes this file from the Python types: change those.

/** @typedef {[number, number]} Spot */
/** @typedef {Record<string, any>} Data */

/**
 * @typedef {{
 *   entries: number[],
 *   changes: Data[],
 *   passed_over: number[],
 *   stopped_at: number | null,
 *   reason: string | null,
 *   can_skip: boolean,
 * }} Amended
 */
/**
 * @typedef {{
 *   blast?: string | number | null,
 *   cone?: string | number | null,
 *   around?: string | number | null,
 * }} Area
 */
/**
 * @typedef {{
 *   fight: string,
 *   seq: number,
 * }} Begun
 */
/**
 * @typedef {{
 *   radius?: number,
 *   seats?: number,
 *   closed?: boolean,
 *   inert?: boolean,
 *   crowd?: number,
 *   arcs?: Spot[],
 * }} Body
 */
/**
 * @typedef {{
 *   join: Data,
 *   view: CombatantView,
 * }} Card
 */
/**
 * @typedef {{
 *   actor: string | null,
 *   action: string | null,
 *   hits: number | null,
 *   roll: string | null,
 *   result: number | null,
 * }} CauseView
 */
/**
 * @typedef {{
 *   quarry: string,
 *   lead: number,
 * }} ChaseView
 */
/**
 * @typedef {{
 *   traits: string[],
 *   by?: "target" | "user" | null,
 *   bonus?: number,
 *   difficulty?: number | string | null,
 *   against?: string[],
 * }} Check
 */
/**
 * @typedef {{
 *   at: Spot,
 *   radius: number,
 * }} CloudView
 */
/**
 * @typedef {{
 *   name: string,
 *   side: string,
 *   player: string | null,
 *   at: Spot | null,
 *   cover: number,
 *   initiative: number | null,
 *   hidden: boolean,
 *   hurt: boolean,
 *   conditions: string[],
 *   declared?: Data[],
 *   plan?: Data[],
 *   posted?: Data[],
 *   controller?: string | null,
 *   body?: Body,
 *   facing?: number,
 *   aboard?: string,
 *   seat?: "driver" | "gunner" | "passenger",
 *   bystander?: boolean,
 *   chase?: ChaseView,
 *   dying?: boolean,
 *   group?: string | null,
 *   rolls?: "seeded" | "table",
 *   damage?: number,
 *   capacity?: number,
 *   orders?: Orders,
 *   effects?: Effect[],
 *   sheet?: Data,
 *   warnings?: SlipView[],
 * } & Data} CombatantView
 */
/**
 * @typedef {{
 *   word: string,
 *   replaces: number,
 * }} Completion
 */
/**
 * @typedef {{
 *   bright?: string | number | null,
 *   dim?: string | number | null,
 *   dark?: string | number | null,
 *   ring?: string | number | null,
 *   kind?: "wall" | "window" | "low" | "curtain",
 * }} Conjured
 */
/**
 * @typedef {{
 *   name: string,
 *   label: string,
 *   kind: "number" | "table" | "list",
 * }} Counter
 */
/**
 * @typedef {{
 *   name: string,
 *   until?: Moment | null,
 *   condition?: boolean,
 *   other?: string | null | null,
 *   item?: string | null,
 *   amount?: number,
 *   modifiers?: Modifier[],
 *   each_turn?: Recurring | null,
 *   by?: string | null | null,
 *   tied?: string | null,
 *   grants?: Data,
 *   reverts?: Data,
 * }} Effect
 */
/**
 * @typedef {{
 *   label: string,
 *   at: Spot | null,
 *   cover: number,
 *   distances: Record<string, number>,
 * }} FeatureView
 */
/**
 * @typedef {{
 *   fight: string,
 *   title: string,
 *   rules: string,
 *   on_table: boolean,
 *   handed_over: boolean,
 * }} FightListing
 */
/**
 * @typedef {{
 *   ended: boolean,
 *   players: string[],
 * }} FightSummary
 */
/**
 * @typedef {{
 *   join: Data,
 *   own: boolean,
 * }} Foe
 */
/**
 * @typedef {{
 *   version: string,
 *   fogged: boolean,
 *   now: Mask | null,
 *   ever: Mask | null,
 *   picture: number[] | null,
 *   tiles: Tile[],
 * }} Fog
 */
/**
 * @typedef {{
 *   words: Record<string, string>,
 *   labels: Record<string, string>,
 *   sheet: Data,
 *   form: MenuField[],
 *   names: Record<string, string[]>,
 *   actions: Record<string, string>,
 *   counters: Counter[],
 *   conditions: string[],
 *   in_passes: boolean,
 *   default_tactics: string | null,
 *   has_difficulties: boolean,
 * }} Game
 */
/**
 * @typedef {{
 *   rules: string,
 *   label: string,
 * }} GameListing
 */
/**
 * @typedef {{
 *   version: string,
 *   walls: WallView[],
 *   lamps: LampView[],
 *   stairs: StairsView[],
 *   light: "bright" | "dim" | "dark",
 * }} GroundView
 */
/**
 * @typedef {{
 *   player: string | null,
 *   raised: boolean,
 * }} Hand
 */
/**
 * @typedef {{
 *   fight: string,
 *   title: string,
 * }} HandedLog
 */
/**
 * @typedef {{
 *   amount: string | number,
 *   kind?: string | null,
 *   pen?: number | string,
 *   direct?: boolean,
 *   soak?: number | string | null,
 * }} Harm
 */
/**
 * @typedef {{
 *   name: string,
 *   label: string,
 *   causes: Labelled[],
 *   numbers: Data[],
 * }} HazardListing
 */
/**
 * @typedef {{
 *   amount: string | number,
 *   kind?: string | null,
 * }} Healing
 */
/**
 * @typedef {{
 *   url: string,
 *   code: string[],
 *   others: Link[],
 *   reachable: boolean,
 * }} Invitation
 */
/**
 * @typedef {{
 *   id: string,
 * }} Kept
 */
/**
 * @typedef {{
 *   id: string,
 * }} KeptPicture
 */
/**
 * @typedef {{
 *   words: Record<string, string>,
 *   labels: Record<string, string>,
 *   sheet: Data,
 *   form: MenuField[],
 *   names: Record<string, string[]>,
 *   actions: Record<string, string>,
 *   counters: Counter[],
 *   conditions: string[],
 *   in_passes: boolean,
 *   default_tactics: string | null,
 *   has_difficulties: boolean,
 *   editions: string[],
 *   most_cover: number,
 *   makeovers: Data[],
 * }} Kit
 */
/**
 * @typedef {{
 *   name: string,
 *   label: string,
 * }} Labelled
 */
/**
 * @typedef {{
 *   id: string,
 *   at?: Spot,
 *   on?: string,
 *   bright?: number,
 *   dim?: number,
 *   dark?: number,
 * }} LampView
 */
/**
 * @typedef {{
 *   at: Spot,
 *   round: number,
 * }} LastSeenView
 */
/**
 * @typedef {{
 *   add?: string[],
 *   remove?: string[],
 *   modifiers?: Modifier[],
 *   rounds?: number | string | null,
 *   turns?: number | string | null,
 *   each_turn?: Recurring | null,
 *   times?: string | number | null,
 *   grants?: Data,
 * }} Lasting
 */
/**
 * @typedef {{
 *   url: string,
 *   code: string[],
 * }} Link
 */
/**
 * @typedef {{
 *   name: string,
 *   side: string,
 * }} LostView
 */
/**
 * @typedef {{
 *   cm: number[],
 *   png: string,
 * }} Mask
 */
/**
 * @typedef {{
 *   gm: boolean,
 *   player: string | null,
 *   fight: string | null,
 *   title: string | null,
 *   handed_over: boolean,
 *   logs: HandedLog[],
 *   ledger: number,
 * }} Me
 */
/**
 * @typedef {{
 *   join: Data,
 *   view: CombatantView,
 *   absent: boolean,
 *   dead: boolean,
 * }} Member
 */
/**
 * @typedef {{
 *   name: string,
 *   label: string,
 *   kind: "combatant" | "choice" | "number" | "flag" | "point" | "text" | "faces" | "table",
 *   required: boolean,
 *   many: boolean,
 *   default: any,
 *   options: MenuOption[],
 *   min?: number,
 *   max?: number,
 *   fields?: MenuField[],
 *   dice?: boolean,
 *   patch?: boolean,
 *   entry?: MenuField,
 *   other?: MenuField,
 * }} MenuField
 */
/**
 * @typedef {{
 *   name: string,
 *   label: string,
 *   help: string,
 *   group: string,
 *   cost: string | null,
 *   command: Data,
 *   prompt: string | null,
 *   open: boolean,
 *   why: Reason | null,
 *   fields: MenuField[],
 *   example: Data | null,
 *   declaration?: MenuField[],
 * }} MenuOffer
 */
/**
 * @typedef {{
 *   value: any,
 *   label: string,
 *   open: boolean,
 *   why: Reason | null,
 *   needs?: Data,
 *   metres?: number,
 *   help?: string,
 *   aims?: boolean,
 * }} MenuOption
 */
/**
 * @typedef {{
 *   mob: string,
 *   deed: string,
 *   toll: string[],
 * }} MobShare
 */
/**
 * @typedef {{
 *   label: string,
 *   applies?: string,
 *   bonus?: number,
 *   difficulty?: number,
 * }} Modifier
 */
/**
 * @typedef {{
 *   round: number,
 *   edge?: "turn_start" | "turn_end" | "round_end",
 *   actor?: string | null | null,
 * }} Moment
 */
/**
 * @typedef {{
 *   react?: "ask" | "defend" | "never" | null,
 *   reroll?: "ask" | "never" | null,
 *   turn?: "ask" | "declared" | null,
 *   targets?: (string | null)[] | null,
 *   tactics?: "plain" | "cautious" | "steady" | "reckless" | "bystanders" | null,
 * }} Orders
 */
/**
 * @typedef {{
 *   damage?: Harm | null,
 *   heal?: string | number | Healing | null,
 *   effect?: Lasting | null,
 *   drain?: Record<string, string | number>,
 *   change?: Record<string, string | number>,
 *   push?: string | number | null,
 *   hides?: boolean,
 *   from?: number,
 *   to?: number | null,
 *   self?: Parts | null,
 * }} Outcome
 */
/**
 * @typedef {{
 *   label: string,
 *   value: number,
 * }} Part
 */
/**
 * @typedef {{
 *   damage?: Harm | null,
 *   heal?: string | number | Healing | null,
 *   effect?: Lasting | null,
 *   drain?: Record<string, string | number>,
 *   change?: Record<string, string | number>,
 *   push?: string | number | null,
 *   hides?: boolean,
 * }} Parts
 */
/**
 * @typedef {{
 *   ok: boolean,
 *   why: Reason | null,
 *   cost: string | null,
 *   spends: Part[],
 *   roll: PreviewRoll | null,
 *   warnings: Reason[],
 *   text: string,
 *   pools?: (number | null)[],
 *   shares?: (number | null)[],
 *   marks?: (string | null)[],
 *   reach?: number,
 *   range?: number,
 *   area?: Data,
 *   caught?: string[],
 *   way?: Spot[],
 *   metres?: number,
 *   cover?: number,
 * }} Preview
 */
/**
 * @typedef {{
 *   actor: string,
 *   purpose: string,
 *   label: string,
 *   count: number,
 *   sides: number,
 *   threshold: number | null,
 *   terms: Part[],
 *   pool: Part[],
 *   bonus: Part[],
 *   percent: number | null,
 *   follows: boolean,
 * }} PreviewRoll
 */
/**
 * @typedef {{
 *   id: string,
 *   kind: "start" | "describe" | "declare" | "turn" | "held" | "react" | "roll" | "gm",
 *   actor: string | null,
 *   asked?: number,
 *   purpose?: string,
 *   choices?: string[],
 *   cause?: CauseView,
 *   count?: number,
 *   sides?: number,
 *   threshold?: number | null,
 *   most_successes?: number,
 * }} PromptView
 */
/**
 * @typedef {{
 *   ground: Data,
 *   picture: string | null,
 *   pixels: Spot | null,
 *   cm: number[] | null,
 *   backdrop: Data | null,
 *   square_cm: number | null,
 *   notes: string[],
 * }} ReadMap
 */
/**
 * @typedef {{
 *   rules: string,
 *   cards: Card[],
 *   notes: string[],
 *   options: Data,
 * }} Reading
 */
/**
 * @typedef {{
 *   code: string,
 *   message: string,
 *   details: Data,
 * }} Reason
 */
/**
 * @typedef {{
 *   test?: Check | null,
 *   damage?: Harm | null,
 *   heal?: string | number | Healing | null,
 * }} Recurring
 */
/**
 * @typedef {{
 *   hash: string | null,
 *   fight: string | null,
 * }} SaltWanted
 */
/**
 * @typedef {{
 *   id: string,
 *   title: string,
 *   example: boolean,
 *   rules: string | null,
 *   text: string,
 *   fault: string | null,
 * }} SceneListing
 */
/**
 * @typedef {{
 *   text: string,
 *   notes?: string,
 *   features: FeatureView[],
 *   clouds?: CloudView[],
 *   modifiers: Modifier[],
 * }} SceneView
 */
/**
 * @typedef {{
 *   name: string,
 *   taken: boolean,
 *   asked?: boolean,
 *   plays: string[],
 * }} SeatListing
 */
/**
 * @typedef {{
 *   name: string,
 *   token: string,
 * }} Seated
 */
/**
 * @typedef {{
 *   cover: number,
 * }} Shelter
 */
/**
 * @typedef {{
 *   sees: string[],
 *   now: Mask | null,
 * }} Sight
 */
/**
 * @typedef {{
 *   name: string,
 *   suggestion: string,
 * }} SlipView
 */
/**
 * @typedef {{
 *   damage?: Harm | null,
 *   heal?: string | number | Healing | null,
 *   effect?: Lasting | null,
 *   drain?: Record<string, string | number>,
 *   change?: Record<string, string | number>,
 *   push?: string | number | null,
 *   hides?: boolean,
 *   takes?: "free" | "half" | "full",
 *   attack?: boolean,
 *   reaction?: boolean,
 *   test?: Check | null,
 *   cost?: Record<string, number>,
 *   range?: number | string | null,
 *   eyes?: boolean,
 *   area?: Area | null,
 *   most?: string | number | null,
 *   hits?: "bolt" | "barrage" | "storm" | null,
 *   outcomes?: Outcome[],
 *   self?: Parts | null,
 *   sustain?: Upkeep | null,
 *   uses?: Uses | null,
 *   summon?: Summons | null,
 *   ground?: Conjured | null,
 *   rounds?: number | string | null,
 *   needs?: string | null,
 *   spares?: string | null,
 *   steps?: number,
 * }} Special
 */
/**
 * @typedef {{
 *   id: string,
 *   at: Spot,
 *   to: Spot,
 *   metres: number,
 * }} StairsView
 */
/**
 * @typedef {{
 *   faces: number[],
 *   sides: number,
 *   marks: ("good" | "bad" | "plain")[],
 *   typed: boolean,
 *   at: number,
 *   length: number,
 *   witness?: string,
 * }} StoryDice
 */
/**
 * @typedef {{
 *   seq: number,
 *   receipt: string,
 *   live: boolean,
 *   parent: number,
 *   aside: "undone" | "redone" | "rewound" | "dice_cut" | "noted" | null,
 *   answers: boolean,
 *   lines: StoryLine[],
 *   about?: number,
 *   command?: Data,
 *   chosen?: Data[],
 *   more?: boolean,
 *   adjusts?: number,
 *   hand?: Hand,
 *   recalled?: string[],
 * }} StoryEntry
 */
/**
 * @typedef {{
 *   kind: "round" | "pass" | "scene" | "action" | "detail" | "aside",
 *   text: string,
 *   round: number,
 *   dice?: StoryDice,
 *   summary?: string,
 *   folded?: number,
 *   share?: MobShare,
 * }} StoryLine
 */
/**
 * @typedef {{
 *   name: string,
 *   sheet?: Data,
 *   count?: string | number,
 * }} Summons
 */
/**
 * @typedef {{
 *   runs: number,
 *   wins: Record<string, number>,
 *   down: Record<string, number>,
 *   rounds: number,
 *   spent: Record<string, Record<string, number>>,
 *   kinds: Record<string, string>,
 * }} Tally
 */
/**
 * @typedef {{
 *   x: number,
 *   y: number,
 *   cm: any[],
 *   version: string,
 * }} Tile
 */
/**
 * @typedef {{
 *   seq: number,
 *   latest: number,
 *   view: View,
 *   entries: StoryEntry[],
 *   undone: number[],
 *   restored: number[],
 * }} Updates
 */
/**
 * @typedef {{
 *   takes?: "free" | "half" | "full",
 *   cost?: Record<string, number>,
 * }} Upkeep
 */
/**
 * @typedef {{
 *   round?: number | null,
 *   fight?: number | null,
 * }} Uses
 */
/**
 * @typedef {{
 *   seq: number,
 *   rules: string,
 *   revision: number,
 *   round: number,
 *   seconds: number | null,
 *   phase: "setup" | "description" | "declaration" | "resolution" | "ended",
 *   pass: number,
 *   turn: string | null,
 *   order: string[],
 *   waiting: PromptView[],
 *   scene: SceneView,
 *   combatants: Record<string, CombatantView>,
 *   ground?: string,
 *   last_seen?: Record<string, LastSeenView>,
 *   lost?: Record<string, LostView>,
 *   left_behind?: number,
 * }} View
 */
/**
 * @typedef {{
 *   kind: "wall" | "door" | "window" | "low" | "curtain",
 *   cm: Spot[],
 *   id?: string,
 *   cover?: number,
 *   state?: "closed" | "open" | "locked",
 *   secret?: boolean,
 * }} WallView
 */

export {};
