## Events. A message has its event's tag, and gets its fields; an absent one is `none`. An empty message says nothing.

round_started = Round { $round }
pass_started = Pass { $number }
fight_ended = The fight is over.
cloud_raised = A cloud of { $radius } m spreads round { $at }.
described-notes = GM's note: “{ $notes }”
described-feature = Terrain: { $label }{ $at ->
        [none] {""}
       *[other] {" "}at { $at }
    }{ $cover ->
        [0] {""}
       *[other] , cover { $cover }
    }.
described-modifiers = { $labels ->
        [none] Nothing in the scene affects the rolls now.
       *[other] The rolls are affected by: { $labels }.
    }
joined = { $name } joins the side “{ $side }”{ $at ->
        [none] {""}
       *[other] {" "}at { $at }
    }{ $hidden ->
        [yes] , unseen
       *[no] {""}
    }.
left = { $actor } leaves the fight.
revealed = { $name } comes out of hiding.
concealed = { $actor } slips out of sight.
instructed = { $actor } has new standing orders.
declared = { $secret ->
        [yes] { $actions ->
            [none] { $actor } declares in secret.
           *[other] { $actor } declares in secret: { $actions }.
        }
       *[no] { $actions ->
            [none] { $actor } will do nothing this round.
           *[other] { $actor } declares: { $actions }.
        }
    }
declared-dice = { $dice } { $dice ->
        [one] die
       *[other] dice
    }
declared-at = { $action } on { $target }
ordered = { $order ->
        [none] {""}
       *[other] The order is { $order }.
    }
turn_ended = { $actor } ends the turn.
acted = { $actor }: { $action }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }.
acted-held = Cutting in: { $deed }
act-special = { $actor } uses { POWER($name) }{ $targets ->
        [none] {""}
       *[other] {" "}on { $targets }
    }.
declined = { $purpose ->
        [defence] { $actor } does not defend.
        [reroll] { $actor } lets the roll stand.
       *[other] { $actor } lets the chance pass.
    }
delayed = { $actor } holds an action.
forfeited = { $held ->
        [yes] { $actor }'s held action goes unused.
       *[no] { $actor } gives up the action.
    }
rolled = { $actor } rolls { $faces } for { WORD($purpose) }: { $result }{ $outcome ->
        [success] , a success
        [failure] , a failure
       *[none] {""}
    }.
moved = { $metres ->
        [0] { $at ->
            [none] { $actor } is now
           *[other] { $actor } is now at { $at },
        } { $cover ->
            [0] in the open.
           *[other] in cover { $cover }.
        }
       *[other] { $actor } moves { $metres } m{ $at ->
            [none] {""}
           *[other] {" "}to { $at }
        }{ $cover ->
            [0] {""}
           *[other] , with cover { $cover }
        }.
    }
damaged = { $amount ->
        [0] { unharmed }
       *[other] { $actor } takes { $amount } damage{ $location ->
            [none] {""}
           *[other] {" "}to the { WORD($location) }
        }{ in-all }.
    }
in-all = { $total ->
        [none] {""}
       *[other] {" "}({ $total } in all)
    }
healed = { $actor } recovers from { $amount } damage.
adjusted = { $changes ->
        [none] {""}
       *[other] { $actor }: { $changes }.
    }
effect_started = { $actor } gains “{ WORD($name) }”{ lasting }.
effect_ended = { $actor } loses “{ WORD($name) }”.
gains-down = { $actor } goes down!
loses-down = { $actor } is back in the fight.
gains-surprised = { $actor } is taken by surprise.
loses-surprised = {""}
gains-prone = { $actor } is on the ground.
loses-prone = {""}
readjusted = The GM adjusts entry { DIGITS($about) } for { $actor }{ $damage ->
        [0] .
       *[other] : { SIGNED($damage) } damage.
    }
ruled = The GM rules on { $actor }: “{ $reason }”
initiative_shifted = { $actor }'s initiative changes by { $shift }.
recurred = { $name ->
        [burning] { $actor } burns.
        [none] Something works on { $actor }.
       *[other] “{ WORD($name) }” works on { $actor }.
    }
cut_short = The rules stop it there{ $reason ->
        [none] .
       *[other] : { $reason }
    }
faces-counted = [{ $dice } { $dice ->
        [one] die
       *[other] dice
    }, counted by hand]
rolled-exploding = { $actor } rolls { $faces } for { WORD($purpose) }, and rolls on.
reranked = { $actor }'s initiative is now { $initiative }.
applied = { $user ->
        [none] The GM applies
       *[other] { $user } uses
    } { $reason ->
        [none] something
       *[other] “{ $reason }”
    } { $user ->
        [none] to
       *[other] on
    } { $targets }.
sender = { $by ->
        [none] The GM
       *[other] { $by }
    }
undone = { sender } undoes, back to entry { NUMBER($to, useGrouping: 0) }.
redone = { sender } redoes, up to entry { NUMBER($to, useGrouping: 0) }.
correction = Correction: the GM replaces entry { $seq }, and what followed is played again.
correction-passes-over = Correction: entries that are not played again: { $entries }.
correction-adjusts = Correction of entry { $seq }, for { $actor }.
rewound = The GM goes to entry { NUMBER($to, useGrouping: 0) }.
slip = { $actor } has “{ $name }”, which has no rule. Did you mean “{ $suggestion }”?
taken-back = Taken back: { $text }
restored = Restored: { $text }
dice_cut = { sender } cuts the dice.
noted = { sender }, on entry { NUMBER($about, useGrouping: 0) }: “{ $text }”

## Explanations

explain = { $round ->
        [0] Setup
       *[other] Round { $round }
    }, { $entries ->
        [one] entry { $first }
       *[other] entries { $first } to { $last }
    }{ $undone ->
        [yes] {" "}(undone)
       *[no] {""}
    }
explain-nothing = There is nothing to show here.
sum-pool = { $total ->
        [one] 1 die
       *[other] { $total } dice
    } = { $terms }
sum-threshold = needs { $total } = { $terms }
sum-bonus = adds { $terms }
sum-earlier = counts with the [{ $faces }] before it
sum-amount = { $total } = { $terms }
sum-chance = chance of success { $percent }%{ $fraction ->
        [none] {""}
       *[other] {" "}(exactly { $fraction })
    }
source-seeded = seeded dice, verified
source-typed = real dice, typed in
source-counted = real dice, counted by hand
source-forged = NOT the dice that the seed gives

## Names and words

name-special = special
name-delay = delay
    .also = hold
word-description = description
word-declaration = declaration
word-resolution = resolution
word-ended = ended
word-down = down
word-surprised = surprised
word-prone = prone
word-hidden = hidden
word-hurt = hurt
word-cover = cover
word-initiative = initiative
word-tiebreak = the tie
word-attack = attack
word-dodge = dodge
word-parry = parry
word-resist = resistance
word-test = the test
word-damage = damage
word-heal = healing
word-weapon = weapon
word-armour = armour
word-bonus = bonus
word-fixed = fixed
word-limit = limit
word-long_range = long range
word-at_least_0 = never below 0
word-unseen = unseen terms
word-free = free
word-one_action = one action
word-reaction = reaction
word-dying = dying
word-each_turn = a lasting effect
spared = “{ POWER($name) }” has no hold on { $actor }.
readied = { $actor } works at “{ POWER($name) }”: { $left } more to go.
applied-hazard = { $targets }: { WORD($hazard) }{ $cause ->
        [none] { "" }
       *[other] { " " }({ WORD($cause) })
    }{ $reason ->
        [none] .
       *[other] , “{ $reason }”.
    }
gains-readied = { "" }
gains-unseen = { "" }
loses-readied = { "" }
loses-unseen = { "" }
