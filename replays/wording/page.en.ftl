page-title = Fight replay
page-gm = The GM's copy: it holds every secret.
page-player = As { $player } saw it.
page-audit-ok = ✓ Audit passed: { $entries ->
        [one] 1 entry
       *[other] { $entries } entries
    } checked
page-audit-failed = ✗ Audit failed at entry { $seq }
page-audit-means = The audit checks the hash chain, derives each seeded die again and decides each command again. This page is only a picture of the log: for proof, run “turnlog audit” on the log itself, with your receipts.
page-rounds = Rounds
page-setup = Setup
page-entry = entry
page-abandoned = undone
page-undone = { $entries ->
        [one] 1 undone entry
       *[other] { $entries } undone entries
    }
page-unseen = Nothing to be seen.
page-same-scene = The scene stays as it is.
page-empty = Nothing has happened yet.
page-noted = See the note in entry { $seq }
page-previous = Previous entry
page-next = Next entry
page-board = Show or hide the board
page-map = Map
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-zoom-fit = Show everybody
page-order = Order of play
page-typed = typed in
page-fault = ✗ The audit fails at entry { $seq }. { $why }
page-to-fault = Go to that entry
page-corrects = Correction: this replaces entry { $seq }
page-corrected = Corrected: entry { $seq } replaces this
page-again = Entry { $seq }, played again
page-about = See entry { $seq }
page-kept = This was shown at the table, and then taken back. It is no part of the fight.
page-receipt = Receipt
page-board-name = Board
page-swap = Show the order of play in place of the map
page-keys = ← → step · N P by round · Enter opens the rolls · click a roll for its sums
page-adjusts = Adjustment of entry { $seq }
page-adjusted = Adjusted by entry { $seq }. { $what }
page-chasing = chasing, { $lead } behind
