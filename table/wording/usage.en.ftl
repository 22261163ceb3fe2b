## `turnlog --help`

cli-usage = Usage: turnlog { $command } [OPTIONS] { $arguments }
cli-usage-turnlog = Usage: turnlog [OPTIONS] COMMAND …
cli-arguments = Arguments:
cli-options = Options:
cli-commands = Commands:
cli-try = For help: { $call } --help
cli-no-command = There is no command “{ $name }”.
cli-no-option = There is no option { $name } here.
cli-missing = { $name } is missing.
cli-bad-value = The value of { $name } is missing or does not fit.
cli-too-many = There are too many arguments.

## Placeholders

cli-LOG = LOG
cli-SCENE = SCENE
cli-SCRIPT = SCRIPT
cli-FILE = FILE
cli-FOLDER = FOLDER
cli-PLAYER = PLAYER
cli-SEQ = SEQ
cli-NAME = NAME
cli-TEXT = TEXT
cli-RUNS = RUNS
cli-RULES = RULES
cli-NEW = NEW

## What several commands take

cli-any-help = Show this help.
cli-any-lang = The language of all that is said, help too.
cli-any-version = Print the version.
cli-any-log = A .jsonl file, sqlite:///FILE#NAME or postgresql://…#NAME.
cli-any-player = Show only what that player may know.
cli-any-as_json = Print JSON.
cli-any-rules = The ruleset, where the file does not say.

## Each command, then what it takes

cli-turnlog = Run the turns of a tabletop fight, and keep a record that settles any argument about them.
cli-demo = Play an example fight, undo and redo an action, reopen the log, and rebuild the round.
cli-run = Play a script. One with no opening line goes on with an existing LOG.
cli-run-script = One command a line, as text or as JSON.
cli-run-output = Where to keep the log.
cli-play = Run a fight at the prompt.
cli-play-places = A scene begins LOG; an existing LOG resumes.
cli-play-rules = Begin an empty fight, without a scene.
cli-play-after = Bring the players' characters from that fight.
cli-serve = Run the live table, for the GM's laptop and the players' phones.
cli-serve-folder = The campaign. It is made if need be. Default: { $default }.
cli-serve-lan = Let the phones on this network reach it.
cli-serve-port = Default: 8642 or the next free. 0 takes any.
cli-serve-store = Keep the campaign in a database.
cli-serve-as_json = Print its address and the GM's token, once ready.
cli-replay = Tell a fight again from its log.
cli-replay-round = Only that round.
cli-replay-at = As the log stood just after that entry.
cli-replay-html = Write a self-contained page.
cli-replay-brief = One line an action, without its rolls.
cli-audit = Check a log's chain, dice and rules, and rank what rested on somebody's word.
cli-audit-receipts = A receipt to check; repeatable.
cli-audit-feed = A feed that a player saved, as JSON.
cli-audit-player = Whose feed that is.
cli-audit-in_full = List all that was taken on trust, routine too.
cli-explain = Show the whole arithmetic of an action, with the chance that it had.
cli-explain-seq = Any entry of the action.
cli-import = Print the `join` commands for a file's combatants, or a map's ground, and say what could not be carried over.
cli-import-file = A spreadsheet, stat blocks, a Foundry VTT export, or a Universal VTT map.
cli-import-side = The side of those whom the file gives none.
cli-import-system = The Foundry system, where the export does not say.
cli-import-square = The side of a map's square, in metres. Default: 1.5, unless the file says.
cli-simulate = Play a fight many times by `auto`: who wins, who goes down, and how long it takes.
cli-simulate-source = A scene in TOML, or a log to play on from.
cli-simulate-runs = How many times to play it. Default: { $default }.
cli-simulate-at = Start from that entry of the log.
cli-simulate-seed = Other text gives other runs.
cli-simulate-max_rounds = A run that is longer is undecided. Default: { $default }.
cli-simulate-workers = Processes to use. Default: one a core.
cli-simulate-run = The run that -o writes. Default: { $default }.
cli-simulate-output = Write one run as a log, and no more.
cli-rpc = Serve JSON-RPC 2.0 on standard input and output, one message a line.
cli-schemas = Print the JSON Schemas of a ruleset's commands, events, views, sheets and options, and of screens' calls.
cli-schemas-rules = The name of a ruleset.
cli-schemas-revision = An earlier revision of it.
cli-copy = Copy a fight to another store, with the same hashes.
cli-copy-target = A log that does not exist yet.
