refused-malformed-typed_line = Wiersz musi być tekstem, a nie { $given }.
refused-not_awaited-typed_dice = Ten wiersz nie prowadzi do rzutu prawdziwymi kośćmi: podaj go bez liczb.
manual-post = Podaje następną turę z wyprzedzeniem; akcje oddziel przecinkami.
button = { $name }: { $arguments }
button-declared = { $deed }, zgodnie z deklaracją
