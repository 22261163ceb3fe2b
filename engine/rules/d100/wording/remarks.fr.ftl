## What no event tells, and the kinds of damage.

no_reaction = Ni esquive ni parade pour { $actor } : { $why ->
        [condition] l’état « { WORD($name) } » l’interdit
        [feint] la feinte a réussi
        [ambush] l’attaque vient d’une cachette
        [unerring] le Destin guide le coup
        [swamped] une horde frappe de tous côtés
        [own_turn] on ne réagit pas pendant son propre tour
        [spent] il ne lui reste aucune réaction ce round-ci
        [area] un demi-mouvement ne suffirait pas à sortir de la zone
       *[unable] son état ne lui permet pas de réagir
    }.
empty_zone = Personne n’est en vue dans la zone.
half_loaded = { $actor } n’a pas fini : { $done } { $done ->
        [one] demi-action
       *[other] demi-actions
    } sur { $needed }.
move_stopped = { $actor } doit s’arrêter, et ne va pas plus loin.
gist-remark-empty_zone = personne dans la zone
gist-remark-half_loaded = { $done } { $done ->
        [one] demi-action
       *[other] demi-actions
    } sur { $needed }
gist-remark-move_stopped = arrêt en chemin
word-energy = énergie
word-impact = impact
word-rending = pénétrant
word-explosive = explosif
turn_lost-panicking = {""}
