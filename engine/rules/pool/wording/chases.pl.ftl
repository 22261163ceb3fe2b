do-chase = ścigaj
do-outrun = uciekaj
do-slip_away = zgub pościg
name-chase = pościg
name-outrun = ucieczka
name-slip_away = zgubienie pościgu
help-chase = Biegnij za kimś. Każdy sukces zmniejsza przewagę o jeden.
help-outrun = Uciekaj przed pościgiem. Każdy sukces zwiększa przewagę.
help-slip_away = Spróbuj ich zgubić. Im większa przewaga, tym trudniej utrzymać trop.
field-toward = w stronę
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
