refused-bad_cell = { $cell } n’est pas compris. Écrivez-le comme { $example }.
refused-bad_cell-date = Le tableur a changé une cellule en date ({ $cell }). Mettez-la au format texte, puis retapez-la comme { $example }.
refused-limit-export = Un export contient au plus { $most } acteurs, et autant d’objets pour chacun.
