## Salts and their witnesses

audit-witnessed = Rzuty, których świadkiem był gracz: { $witnessed } z { $rolls }.
audit-kind-freeing = Mieszanie kostek, które zwalnia wykonane rzuty
audit-trust-freeing = MG miesza kostki, więc każdy dotychczasowy rzut można cofnąć i wykonać od nowa.
audit-kind-gm_salt = Sole od MG
audit-trust-gm_salt = MG podaje własną sól, którą można dobrać następne kostki.
source-witness = świadek: telefon gracza { $player }
source-unseen-witness = świadek: telefon jednego z graczy
