refused-unknown_word-help = There is no help on { $name }.
refused-syntax-json_quotes = This is not JSON: { $error }, at column { DIGITS($column) }. JSON takes straight quotation marks only.
refused-syntax-json = This is not JSON: { $error }, at column { DIGITS($column) }.
refused-syntax-face = { $given } is not the face of a die.
refused-syntax-no_verb = Say what { $actor } does.
refused-unknown_word-special = That is a special of { $actor }'s, so begin with: { $id }
refused-unknown_word-verb = { $name } is not a name, command or action.
refused-not_awaited-nobody = Nobody is awaited, so say who.
refused-not_awaited-gm = Nobody is awaited, so say who. The fight waits for `{ $command }`.
refused-syntax-name_before = `{ $command }` takes no name before it.
refused-unknown_combatant-first = `{ $command }` needs a combatant or group first, not { $name }.
refused-not_awaited-player = { $actor } is { $player }'s. To play for them all the same, type: { $id } auto
refused-syntax-actor_or_target = { $given } may be who acts, or the target: write `{ $word } act` or `act target={ $word }`.
refused-syntax-declare = `{ $command }` is a command, not an action that can be declared.
refused-unknown_word-trait = Nobody has the trait { $name }. Did you mean { $suggestion }? If not, quote it.
refused-syntax-no_key = { $given } needs a name before it: write NAME=VALUE.
refused-syntax-stray = What is { $given } for?
refused-limit-key = A key has up to { $most } parts.
refused-syntax-twice = One field is given twice: as { $first }, and as { $second }.
refused-limit-line = A line has up to { $most } characters.
refused-limit-parentheses = Parentheses nest up to { $most } deep.
refused-syntax-no_value = `{ $name }=` needs a value.
refused-syntax-parenthesis = A parenthesis is never closed.
refused-syntax-quote = The quotation mark at column { DIGITS($column) } is never closed.
refused-limit-words = A line has up to { $most } words and spaces.
refused-syntax-entry = `{ $command }` takes an entry, by its number, not { $given }.
refused-malformed-roster_cells = It has more cells than the heading. Put a cell with a comma in quotation marks.
refused-malformed-scene_key = A scene has no { $name }.
refused-malformed-scene_rules = A scene names its rules before any table, as in: rules = "NAME". Installed: { $games }.
refused-malformed-scene_number = `{ $name }` must be a whole number.
refused-malformed-scene_text = `{ $name }` must be text in quotation marks.
refused-malformed-scene_tables = `{ $name }` must be a list of tables, [[{ $name }]].
refused-malformed-scene_table = `{ $name }` must be a table, [{ $heading }].
refused-malformed-scene_twice = A key is given twice, in different letter case.
refused-malformed-scene_import = An import names its file, as in: file = "party.csv"
refused-no_files = An uploaded scene reads no file: list its combatants in it.
refused-malformed-scene_sheet = There is no sheet { $name }.
refused-malformed-scene_like = The sheet { $name } is like itself, or like too long a row of others.
refused-syntax-amend = `amend` takes an entry, then its new line: amend dry 12 attack orc +10
refused-syntax-amend_dice = Amend one entry at a time: the dice that were typed stay with their action.
refused-syntax-resume = `resume` takes only `dry` and `skip`.
refused-syntax-round = `story` takes a round, by its number, not { $given }.
refused-no_rules-script = A script opens with `rules NAME` or `scene FILE`; or give --rules. Installed: { $games }.
refused-no_rules-log = { $file } does not exist yet, so the script must open with `rules NAME` or `scene FILE`; or give --rules.
refused-malformed-opening = An opening line has { $choices }; a command has `do`.
refused-syntax-no_name = `{ $command }` needs a name after it.
refused-syntax-scene = `scene` takes a file and perhaps a seed, not { $given }.
refused-not_awaited-done = The last turn has already ended by itself, and it is { $actor }'s now. `done` again ends that one.
refused-syntax-as = `as` takes a player, then a line: as ann attack orc
refused-syntax-as_view = `as` gives commands. For a player's view, use `turnlog replay --as`.
refused-not_awaited-dice = No roll is asked now. { $waiting }
refused-no_rules-server = A fight needs `rules`, or a scene.
refused-wrong_rules = This is for the { $found } rules, not for { $rules }.
refused-limit-export_items = A list of actors holds up to { $most } items in all.
refused-not_an_actor = This is not a Foundry VTT actor export: it has no `name` or no `system`.
refused-not_an_actor-list = A list of actors must hold at least one, and all of one game.
refused-wrong_system-stated = The export says that it is from { $stated }, not from { $asked }.
refused-wrong_system-unknown = There is no importer for { $system }, only for { $systems }.
refused-wrong_system-either = The export names no system, and { $first } and { $second } use the same keys for different things. Give --system.
refused-wrong_system-shape = The export names no system, and is from none of those that can be read: { $systems }.
refused-limit-roster_weapons = A sheet has up to { $most } weapons.
refused-limit-roster_cell = A cell or a line has up to { $most } characters.
refused-no_rules-roster = The columns do not show which rules this is for: give --rules.
refused-limit-roster_columns = A roster has up to { $most } columns.
refused-limit-roster_size = A roster has up to { $rows } rows, and { $cells } cells in all.
refused-malformed-roster_csv = Line { DIGITS($line) } is not CSV: { $fault }.
refused-malformed-open_quote = A quotation mark in line { DIGITS($line) } is never closed.
refused-limit-table_size = A table has up to { $most } lines.
refused-malformed-table_word = `{ $field }` cannot be { $given }.
refused-malformed-table_twice = Line { DIGITS($line) } is already for the same hit or roll, so this one would never be used. An empty cell means any: fill in cells that were merged.
refused-malformed-roster_heading = No heading row was found: a roster has a column called `name` or `id`.
refused-limit-roster_rows = A roster has 1 to { $most } rows under its heading, not { $count }.
refused-malformed-roster_twice = Two columns give { $title }.
refused-malformed-roster_name = There is no name or id in { DIGITS($row) }.
refused-malformed-roster_xy = x and y must both be whole metres, not { $given }.
refused-malformed-roster_weapon = It gives a weapon's { $field }, but no `weapon`.
refused-malformed-block_table = Line { DIGITS($line) } has { $labels } headings, but the line under it has { $scores } numbers.
refused-malformed-block_twice = { $label } is given twice. Put an empty line and a name before each stat block.
refused-wrong_system-unlike = The export does not have the shape of an actor of { $system }. Actors can be read from { $systems }.
refused-bad_cell-nothing = { $cell } is no number for `{ $field }`. Type the number, or leave it empty for the default.
refused-bad_cell-formula = { $cell } is a formula with an error, or was never calculated. Recalculate and save it in a spreadsheet, or type the number.
refused-syntax-belonging_or_name = { $given } is both a { $key } and a combatant: write { $key }={ $word } or target={ $word }, or begin with the name.
refused-malformed-wall_twice = A wall has its points in `m` or in `cm`, and not both.
refused-malformed-wall_points = `m` is a list of points in metres, as in [[0, 0.5], [4.5, 0.5]], and { $given } is no point.
refused-malformed-scene_map = The import of a map has no { $name }.
refused-bad_map = The map's `{ $path }` must be { $wanted ->
        [table] a table
        [list] a list
        [ends] two points
        [picture] a picture in base64
        [size] a number above zero
       *[number] a number
    }, not { $given }. Export it again.
refused-bad_map-square = The side of a square is from 0.1 to 100 metres, not { $given }.
refused-limit-map_walls = The map has too many walls: a ground has up to { $most } segments. Export a part of it.
refused-limit-map_doors = A map has up to { $most } doors and windows. Export a part of it.
refused-limit-map_lamps = A map has up to { $most } lights. Export a part of it.
refused-syntax-ground_wall = A wall or a door takes two or more points in metres: wall north 0,0 4.5,0
refused-syntax-ground_point = { $given } is no point. Write x,y in metres, with a full stop in a fraction: 4.5,-2
refused-syntax-ground_lamp = A lamp takes one place in whole metres, or whoever carries it: lamp torch 3,4 bright=5 dim=10
refused-syntax-ground_stairs = Stairs take two places in whole metres: stairs up 3,4 30,4
refused-syntax-ground_light = `light` takes bright, dim or dark.
refused-syntax-ground_remove = `remove` takes the ids of walls, lamps or stairs. `look` lists them.
