## What an audit finds, by its case.

audit-nothing = nothing
audit-found-empty = The file is empty, so it is not a turnlog log.
audit-found-header = { $error }
audit-found-damaged = { $error }
audit-found-unverified = { $error }
audit-found-repeated = This entry repeats a key: it shows one value and hashes another.
audit-found-changed = { $error }
audit-found-missing = { $error }
audit-found-undecidable = Its command cannot be decided in the state that the log has reached.
audit-found-key = Its key had already been used.
audit-found-amendment = It is marked as part of a correction, but does not follow from one.
audit-found-dice = { $actor }'s roll for { WORD($purpose) } is recorded as { $recorded }, and the seed gives { $due }.
audit-found-refused = Its command should have been refused: { $refusal }
audit-found-event = Event { $place } is recorded as { $recorded }, and should have been { $due }.
audit-found-value = In event { $place }, { $key } is recorded as { $recorded }, and should have been { $due }.
audit-found-no_receipt = { $text } is not a receipt: a number, a colon and 32 hex digits.
audit-found-cut_off = There is a receipt for this entry, but the log ends at { $last }.
audit-found-rewritten = The receipt { $text } does not match: the log up to there was rewritten.
audit-found-no_feed = { $player }'s feed holds something that is not an entry.
audit-found-not_in_log = { $player } was shown this entry, which the log lacks.
audit-found-shown_otherwise = { $player } was not shown this entry as the log now has it.
audit-found-unused = It lists a choice of `auto` that was never carried out.
audit-found-salt = Its salt or its witness cannot have come about in that way.
audit-found-sent = Its command is not the one that the player sent.
