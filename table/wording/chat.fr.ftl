refused-malformed-typed_line = Une ligne est un texte, et non { $given }.
refused-not_awaited-typed_dice = Cette ligne ne mène à aucun jet de vrais dés : donnez-la sans les nombres.
manual-post = Donne le prochain tour à l’avance, avec des virgules entre ses actions.
button = { $name } : { $arguments }
button-declared = { $deed }, comme déclaré
