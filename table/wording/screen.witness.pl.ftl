## The mark on a roll, and what a phone finds of its salts.

screen-witnessed-by = świadek: telefon gracza { $player }
screen-witnessed = świadek: telefon jednego z graczy
screen-salts-witnessed = Rzuty, których świadkiem był telefon gracza: { $witnessed } z { $rolls }.
screen-salts-kept = Nic z tego, co ten telefon dodał do kości, nie zostało pominięte.
screen-salts-forged = Według dziennika jesteś świadkiem tych wpisów, ale ten telefon nim nie był: { $entries }. Jeśli nie było gry także z innego urządzenia, to fałszerstwo.
screen-salts-moved = To, co ten telefon dodał do kości, posłużyło innemu poleceniu niż miało, we wpisach: { $entries }.
screen-salts-dropped = Ten telefon miał być świadkiem rzutu, który potem pominięto, w okolicy wpisów: { $entries }. MG mógł go zobaczyć i zmienić zdanie.
screen-salts-ignored = Odpowiedź tego telefonu przyszła za późno lub została pominięta i kości padły bez niej, we wpisach: { $entries }.
screen-salts-slipped = Te wpisy pojawiły się między twoim dotknięciem a rzutem i mogły go zmienić: { $entries }.
screen-salts-lost = Polecenia z tego telefonu, które odrzucono lub które nie dotarły: { $count }.
screen-salts-unknown = Ten telefon nie ma zapisu rzutów z tej walki, więc nie sprawdzi tych, których masz być świadkiem.
screen-salts-log-whole = Sam dziennik jest cały i zgadza się z pokwitowaniami tego telefonu.
