## What no event tells, and the kinds of damage.

no_reaction = { $actor } nie może unikać ani parować: { $why ->
        [condition] nie pozwala na to stan „{ WORD($name) }”
        [feint] finta się udała
        [ambush] atak padł z ukrycia
        [unerring] cios prowadzi Przeznaczenie
        [swamped] horda uderza ze wszystkich stron
        [own_turn] we własnej turze się nie reaguje
        [spent] w tej rundzie nie ma już reakcji
        [area] połowa ruchu nie wystarczy, by uciec z obszaru
       *[unable] nie jest w stanie reagować
    }.
empty_zone = W strefie ostrzału nikogo nie widać.
half_loaded = { $actor } jeszcze nie kończy przeładowania: półakcje { $done } z { $needed }.
move_stopped = { $actor } musi się zatrzymać i nie idzie dalej.
gist-remark-empty_zone = pusta strefa
gist-remark-half_loaded = półakcje: { $done } z { $needed }
gist-remark-move_stopped = ruch przerwany
word-energy = energetyczne
word-impact = uderzeniowe
word-rending = szarpane
word-explosive = wybuchowe
turn_lost-panicking = {""}
