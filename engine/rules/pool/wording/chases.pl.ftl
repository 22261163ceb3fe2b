do-chase = ścigaj
do-outrun = uciekaj
do-slip_away = zgub pościg
name-chase = pościg
name-outrun = ucieczka
name-slip_away = zgubienie pościgu
help-chase = Biegnij za kimś. Każdy sukces zmniejsza przewagę o jeden.
help-outrun = Uciekaj przed pościgiem. Każdy sukces zwiększa przewagę.
help-slip_away = Spróbuj ich zgubić. Im większa przewaga, tym trudniej utrzymać trop.
act-chase = { $actor } rusza w pościg (cel: { $target }).
act-outrun = { $actor } ucieka co sił.
act-slip_away = { $actor } próbuje zgubić pościg.
word-chase = pościg
word-outrun = ucieczka
chased = { $end ->
        [caught] { $actor } dopada cel ({ $target }).
        [lost] { $actor } gubi trop (cel: { $target }).
        [dropped] { $actor } przerywa pościg (cel: { $target }).
       *[none] { $target } ma przewagę { $lead } (ściga: { $actor }).
    }
gains-chasing = { "" }
gains-chased = { "" }
loses-chasing = { "" }
loses-chased = { "" }
refused-not_chased = { $actor }: nie ma pościgu ani wroga w zasięgu wzroku.
refused-not_chased-lead = { $actor } nie ma przewagi nad nikim z pościgu.
refused-not_chased-again = { $actor }: w tej rundzie była już próba zgubienia pościgu.
name-drive = jedź
name-ram = taranuj
do-drive = jedź
do-ram = taranuj
help-drive = Jedź w wybrane miejsce, najwyżej z prędkością pojazdu. Bez rzutu.
help-ram = Wjedź w kogoś lub w coś. Można tego uniknąć, a pech oznacza kraksę.
act-drive = { $actor } prowadzi.
act-ram = { $actor } próbuje taranować (cel: { $target }).
field-stunt = wyczyn: trudniejszy, liczy się podwójnie
word-stunt = wyczyn
word-ram = taranowanie
word-crash = kraksa
word-integrity = integralność
word-speed = prędkość
word-jolting = jadący pojazd
word-manoeuvrability = sterowność
word-wrecked = wrak
refused-driven = { $name }: pojazd już się ruszył w tej rundzie.
refused-too_far-drive = { $actor } pokonuje { $most } m na rundę, a nie { $metres } m.
refused-out_of_reach-ram = W pościgu można taranować tylko do { $most } m, a { $target } jest { $metres } m stąd.
refused-bad_target-clinch = { $target }: zwarcie wymaga dwóch osób na ziemi albo w jednym pojeździe.
refused-bad_target-chase = { $target }: nie ma kogo ścigać, bo nikt nie prowadzi albo to ten sam pojazd.
