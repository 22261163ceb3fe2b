## The prompt: its commands, its help, what it says and its panel.

## The prompt's own commands: the word, then how it is used.

prompt-why = why
prompt-look = look
prompt-situation = situation
prompt-story = story
prompt-amend = amend
prompt-resume = resume
prompt-adjust = adjust
prompt-as = as
prompt-help = help
prompt-quit = quit
prompt-dry = dry
prompt-nothing = nothing
prompt-skip = skip
prompt-full = full
usage-why = why [ENTRY]: the arithmetic of the last roll, or of that entry
usage-look = look [NAME]: the scene, or somebody's counters and sheet
usage-situation = situation [NAME]: whom and what they can see, and how far off
usage-story = story [full] [ROUND]: this round or that one, with entry numbers; full opens each action into its rolls
usage-amend = amend [dry] ENTRY LINE: put that line in the entry's place, and give the later ones again
usage-resume = resume [dry] [skip]: give what an amendment left behind; skip passes over one that is refused
usage-adjust = adjust [dry] ENTRY LINE: keep the history, and land now what that line would have changed
usage-as = as PLAYER LINE: give the line from that player's seat
usage-help = help [WORD]: this, or one command or action
usage-quit = quit: leave; every entry is already saved

## The commands, as a line gives them.


## The overview of `help`: examples, each with what it means.

manual-1 = {"["}NAME] ACTION [ARGUMENTS] [DICE]
    .means = Without a name, it is whoever is awaited. Tab completes.
manual-2 = attack orc +10 45 7
    .means = a modifier, then the dice as they fell
manual-3 = attack b, dodge 2
    .means = several actions make a declaration
manual-4 = 7 8 1
    .means = bare numbers answer a roll; `roll` alone leaves it to the seed
manual-5 = act, done, no, auto
    .means = take the declared action, end the turn, decline, let the engine play
manual-6 = undo [action|turn|round], redo
    .means = go back, and forward again
manual-7 = ruling orc fell off damage+=3 add=prone rounds=1
    .means = change what you like
manual-8 = orders orc turn=declared
    .means = take declared actions without typing `act`
manual-9 = orders orc react=defend reroll=never
    .means = always defend, and never ask about Fate
manual-10 = door gate 4.5,0 4.5,1 locked
    .means = build the ground; `help wall` tells how
manual-actions = Actions: { $names }
manual-commands = Commands: { $names }
manual-join = Bring a combatant, or a group, into the fight.
manual-build = Add walls, lamps and stairs, take them away, or set the light.
manual-declare = List a combatant's actions for the round.
manual-act = Take an action, or else the next declared one.
manual-react = Answer with a reaction.
manual-orders = Change a combatant's standing answers.
manual-special = Use one of the sheet's specials.

## What the prompt says.

said-welcome = `help` lists the commands, and Tab completes them.
said-interrupted = `quit` leaves.
said-overtaken = Another writer has added the entries above, so that line was not given. Type it again if it holds.
said-done-ends = `done` ends that turn.
said-no-history = The lines typed here cannot be kept for next time.
said-resuming = Resuming at entry { $seq }{ $unread ->
        [scene] ; the scene is not read again
        [party] ; nobody is brought along
       *[none] {""}
    }.
said-facts = { $name }: { $facts }
said-unused = Not used, as no such roll is asked for now: { $faces }.
said-kept = Kept for the rolls to come: { $faces }.
amended = Entry { $seq } is amended
amended-adjusted = Entry { $seq } is adjusted for
amended-tried = With that in entry { $seq }
amended-resumed = The amendment goes on
amended-heading = { $heading }{ $dry ->
        [yes] {" "}(a dry run: nothing is written)
       *[no] {""}
    }:
amended-stops = It stops early. { $reason }
amended-left = Entries left behind: { $count }, from { $first } on. The changes include that.
amended-change = { $actor }: { $field } { $before } → { $after }
amended-fight = the fight
amended-nothing = nothing changes.
amended-passed = No longer asked for: entries { $entries }.
amended-next = Answer any new question, then `resume`; `resume skip` passes over a command that is refused.
amended-back = Or take this back with: goto { $seq }
demo-title = Jaeger and the two ghouls
demo-reopened = The log has { $entries } entries, the undo and the redo among them. It was closed and reopened.
demo-rebuilt = Round 1, rebuilt from its { $events } events, { $same ->
        [yes] is the same as
       *[no] DIFFERS from
    } the round that was played.
demo-audited = The audit { $ok ->
        [yes] passes
       *[no] FAILS
    }, against the receipt { $receipt }.

## The panel. It shows each counter that has a message `counter-NAME`.

counter-blood = blood { $count }
counter-willpower = Willpower { $count }
counter-fate = Fate { $count }
counter-fatigue = fatigue { $count }
counter-ammo = ammo { $count }
panel-mob = { $group }, unless shown: { $counters }
panel-more = and { $count } more
panel-over = The fight is over: `quit`, or `undo` to play on.
panel-waiting = Waiting for { $tasks }
panel-decided = { $waiting }. Only one side stands: `end` closes the fight.
panel-task = { $who } { $task }
panel-gm = the GM
task-start = to start
task-describe = to describe
task-declare = to declare
task-held = to use or end a held action
task-react = to { $choices } or decline
task-roll = to roll { $dice } for { WORD($purpose) }{ $threshold ->
        [none] {""}
       *[other] {" "}against { $threshold }
    }
task-declared = to `act`: { $action }
task-turn = to act
task-half = to act (a half action left)

## Arguments that no menu shows.

key-id = id
key-side = side
key-sheet = sheet
key-specials = specials
key-takes = takes
key-player = player
key-rolls = rolls
key-orders = orders
key-react = react
key-reroll = reroll
key-state = state
key-count = count
key-group = group
key-name_forms = name forms
key-actions = actions
key-changes = changes
key-end = end
key-anyway = anyway
key-set = set
key-change = change
key-wounds = wounds
key-minor = minor
key-skills = skills
key-powers = powers
key-modifier = modifier
key-offensive = offensive
key-range = range
key-weapons = weapons
key-class = class
key-type = type
key-clip = clip
key-reload = reload
key-qualities = qualities
key-stowed = stowed
key-ability = ability
key-rate = rate
key-automatic = automatic
key-generation = generation
key-armour_penalty = armour penalty
key-conditions = conditions
key-capacity = capacity
key-halves = halves
key-order = order
key-doors = doors
key-phase = phase
key-pass = pass
key-present = present
key-name = name
key-cost = cost
key-walls = walls
key-lamps = lamps
key-stairs = stairs
key-light = light
key-tactics = tactics

## Building the ground: each word is typed as it stands here.

ground-wall = wall
ground-door = door
ground-window = window
ground-low = low
ground-curtain = curtain
ground-lamp = lamp
ground-stairs = stairs
ground-light = light
ground-remove = remove
ground-open = open
ground-closed = closed
ground-locked = locked
ground-secret = secret
ground-bright = bright
ground-dim = dim
ground-dark = dark
ground-metres = metres
ground-cover = cover
short-open_door = open
short-close_door = close
short-force_door = force
building-wall = wall [ID] 0,0 4.5,0 4.5,3 [cover=N]: a wall through points in metres; also window, low, curtain
building-door = door [ID] 4.5,0 4.5,1 [open|closed|locked] [secret]: a door; without points, it changes that of this ID
building-lamp = lamp [ID] 3,4|NAME [bright=5] [dim=10] [dark=N]: a light at a place or on somebody, with its radii
building-stairs = stairs [ID] 3,4 30,4 [metres=3]: a way between two places
building-light = light bright|dim|dark: the light where no lamp reaches
building-remove = remove ID …: take things away; `look` lists them
said-walls = Other walls, not listed: { $count }.
