## The report

audit-passed = The audit passes.
audit-failed = The audit fails at entry { $seq }.
audit-checked = Entries decided again: { $entries }. Seeded dice derived again: { $dice }.
audit-findings = What is wrong
audit-more-findings = And { $count } more. One forgery often spoils the entries after it.
audit-leads = Worth a look, the weightiest first
audit-no-leads = Nothing that was taken on trust stands out.
audit-rest = Also taken on trust
audit-count = { $kind }: { $count }{ $notable ->
        [0] {""}
       *[other] {" "}({ $notable } not routine)
    }
audit-list-all = Add --all to list everything.
audit-kind-undone_roll = Rolls undone
audit-kind-undo = Undos
audit-kind-goto = Jumps to another entry
audit-kind-amend = Corrections
audit-kind-cut = Cuts by the GM
audit-kind-join = Arrivals with no player's cut after them
audit-kind-ruling = Rulings
audit-kind-apply = Effects applied by the GM
audit-kind-anyway = Exceptions to the rules
audit-kind-note = Notes
audit-kind-modifiers = Modifiers from the GM
audit-kind-for_player = Commands given for a player
audit-kind-claim = Cover and distances claimed
audit-kind-typed_dice = Rolls of real dice
audit-kind-torn = Torn lines

## What was taken on trust, by its kind

audit-sender = { $gm ->
        [yes] The GM
       *[no] Player { $player }
    }
audit-trust-undone_roll = { $how ->
        [correction] A correction
       *[undo] The GM
    } took back { $actor }'s { $faces } for { WORD($purpose) } (entry { $was }); { $fate ->
        [dropped] nothing took its place.
        [same] entry { $next } rolled the same.
       *[other] entry { $next } rolled { $instead } instead.
    }
audit-trust-undo = { audit-sender } went back to entry { $to }.
audit-trust-goto = The GM went to entry { $to }.
audit-trust-amend = The GM corrected entry { $to }.
audit-trust-adjustment = The GM corrected entry { $to } with a ruling on { $actor } ({ $what }).
audit-trust-cut = The GM cut the dice, and no player cut them before they next fell.
audit-trust-join = The GM brought in { $actor }, and no player cut the dice before they next fell.
audit-trust-ruling = The GM ruled on { $actor } ({ $what }){ $reason ->
        [none] .
       *[other] : “{ $reason }”
    }
audit-trust-apply = The GM applied “{ $reason }” to { $actor } ({ $what }).
audit-trust-anyway = The GM allowed { $actor } an action that the rules forbid.
audit-trust-note = { audit-sender } noted: “{ $text }”
audit-trust-modifiers = { $whom ->
        [one] The GM gave { $actor } { $what }.
       *[all] The GM set { $what }.
    }
audit-trust-for_player = The GM played { $actor } in { $player }'s place.
audit-trust-claim = Player { $player } claimed { $what }.
audit-trust-typed_dice = { $actor }'s { $faces } for { WORD($purpose) } was { $how ->
        [counted] counted by hand.
       *[typed] typed in.
    }
audit-trust-torn = The log has a torn line of { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }, as a crash leaves one. It is no part of the fight.
audit-label = “{ $label }”
audit-botch = a botch
audit-revealed = revealed
audit-no-numbers = no number changed
audit-word-at = place
audit-word-sheet = sheet
audit-word-effect = lasting effect
audit-word-hidden = hidden
audit-word-difficulty = difficulty
audit-word-damage = damage
audit-word-heal = healing
audit-word-cover = cover
audit-word-metres = distance
audit-word-approach = approach
audit-word-moving = movement
