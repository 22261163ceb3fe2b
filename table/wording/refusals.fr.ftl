refused-unknown_word-help = Il n’y a pas d’aide sur { $name }.
refused-syntax-json_quotes = Ce n’est pas du JSON : l’erreur est à la colonne { $column }. Le JSON n’accepte que les guillemets droits.
refused-syntax-json = Ce n’est pas du JSON : l’erreur est à la colonne { $column }.
refused-syntax-face = { $given } n’est pas le résultat d’un dé.
refused-syntax-no_verb = Dites ce que fait { $actor }.
refused-unknown_word-special = C’est une action spéciale { DE($actor) } : commencez donc par { $id }
refused-unknown_word-verb = { $name } n’est ni un nom, ni une commande, ni une action.
refused-not_awaited-nobody = Personne n’est attendu : dites qui agit.
refused-not_awaited-gm = Personne n’est attendu : dites qui agit. Le combat attend « { COMMAND($command) } ».
refused-syntax-name_before = « { $command } » ne prend pas de nom devant.
refused-unknown_combatant-first = « { $command } » prend d’abord un combattant ou un groupe, et non { $name }.
refused-not_awaited-player = C’est { $player } qui joue { $actor }. Pour jouer quand même à sa place, tapez : { $id } auto
refused-syntax-actor_or_target = { $given } peut désigner qui agit, ou la cible : écrivez `{ $word } agir` ou `agir cible={ $word }`.
refused-syntax-declare = « { $command } » est une commande, et non une action que l’on déclare.
refused-unknown_word-trait = Personne n’a le trait { $name }. Vouliez-vous dire { $suggestion } ? Sinon, mettez-le entre guillemets.
refused-syntax-no_key = Il manque un nom devant { $given } : écrivez NOM=VALEUR.
refused-syntax-stray = À quoi sert { $given } ?
refused-limit-key = Une clé a au plus { $most } parties.
refused-syntax-twice = Un même champ est donné deux fois : { $first }, puis { $second }.
refused-limit-line = Une ligne a au plus { $most } caractères.
refused-limit-parentheses = Les parenthèses s’imbriquent sur { $most } niveaux au plus.
refused-syntax-no_value = Il manque une valeur après « { $name }= ».
refused-syntax-parenthesis = Une parenthèse n’est jamais refermée.
refused-syntax-quote = Le guillemet de la colonne { $column } n’est jamais refermé.
refused-limit-words = Une ligne a au plus { $most } mots et espaces.
refused-syntax-entry = « { $command } » prend le numéro d’une entrée, et non { $given }.
refused-malformed-roster_cells = Cette ligne a plus de cellules que d’en-têtes. Mettez entre guillemets une cellule qui contient une virgule.
refused-malformed-scene_key = Une scène n’a pas de clé { $name }.
refused-malformed-scene_rules = Une scène nomme ses règles avant toute table, par exemple : rules = "NOM". Règles installées : { $games }.
refused-malformed-scene_number = « { $name } » doit être un nombre entier.
refused-malformed-scene_text = « { $name } » doit être du texte entre guillemets.
refused-malformed-scene_tables = « { $name } » doit être une liste de tables, [[{ $name }]].
refused-malformed-scene_table = « { $name } » doit être une table, [{ $heading }].
refused-malformed-scene_twice = Une clé est donnée deux fois, aux majuscules près.
refused-malformed-scene_import = Un import nomme son fichier, par exemple : file = "party.csv"
refused-no_files = Une scène envoyée ne lit aucun fichier : indiquez-y directement ses combattants.
refused-malformed-scene_sheet = Il n’y a pas de fiche { $name }.
refused-malformed-scene_like = La fiche { $name } se prend elle-même pour modèle, ou suit une trop longue chaîne de modèles.
refused-syntax-amend = « corriger » prend une entrée, puis sa nouvelle ligne : corriger essai 12 attaque orque +10
refused-syntax-amend_dice = Corrigez une entrée à la fois : les dés saisis restent avec leur action.
refused-syntax-resume = « reprendre » n’accepte que « essai » et « sauter ».
refused-syntax-round = « récit » prend le numéro d’un round, et non { $given }.
refused-no_rules-script = Un script commence par « rules NOM » ou « scene FICHIER », à moins de donner --rules. Règles installées : { $games }.
refused-no_rules-log = { $file } n’existe pas encore : le script doit donc commencer par « rules NOM » ou « scene FICHIER », à moins de donner --rules.
refused-malformed-opening = Une ligne d’ouverture contient { $choices } ; une commande contient « do ».
refused-syntax-no_name = Il manque un nom après « { $command } ».
refused-syntax-scene = « scene » prend un fichier et éventuellement une graine, et non { $given }.
refused-not_awaited-done = Le tour précédent s’est déjà terminé tout seul. Un second `fini` termine celui { DE($actor) }.
refused-syntax-as = « pour » prend un joueur, puis une ligne : pour anne attaque orque
refused-syntax-as_view = « pour » sert à donner des commandes. Pour voir comme un joueur, utilisez « turnlog replay --as ».
refused-not_awaited-dice = Aucun jet n’est attendu pour l’instant.
refused-no_rules-server = Un combat demande des règles, ou une scène.
refused-wrong_rules = Ce fichier est fait pour les règles { $found }, et non { $rules }.
refused-limit-export_items = Une liste d’acteurs contient au plus { $most } objets en tout.
refused-not_an_actor = Ce n’est pas l’export d’un acteur de Foundry VTT : il n’a pas de nom, ou pas de données de jeu.
refused-not_an_actor-list = Une liste d’acteurs doit en contenir au moins un, et tous du même jeu.
refused-wrong_system-stated = L’export dit venir de { $stated }, et non de { $asked }.
refused-wrong_system-unknown = Le système { $system } ne peut pas être importé. Ceux qui le peuvent : { $systems }.
refused-wrong_system-either = L’export ne nomme pas son système, et { $first } et { $second } donnent un sens différent aux mêmes données. Indiquez le système.
refused-wrong_system-shape = L’export ne nomme pas son système, et ne vient d’aucun de ceux qui peuvent être importés : { $systems }.
refused-limit-roster_weapons = Une fiche a au plus { $most } armes.
refused-limit-roster_cell = Une cellule ou une ligne a au plus { $most } caractères.
refused-no_rules-roster = Les colonnes n’indiquent pas de quel jeu il s’agit : choisissez les règles.
refused-limit-roster_columns = Un tableau de personnages a au plus { $most } colonnes.
refused-limit-roster_size = Un tableau de personnages a au plus { $rows } lignes, et { $cells } cellules en tout.
refused-malformed-roster_csv = La ligne { $line } n’est pas au format CSV.
refused-malformed-open_quote = Un guillemet de la ligne { DIGITS($line) } n’est jamais refermé.
refused-limit-table_size = Une table a au plus { $most } lignes.
refused-malformed-table_word = « { $field } » ne peut pas être { $given }.
refused-malformed-table_twice = La ligne { DIGITS($line) } vaut déjà pour la même touche ou le même jet : celle-ci ne servirait jamais. Une cellule vide vaut pour tout : remplissez celles qui étaient fusionnées.
refused-malformed-roster_heading = Aucune ligne d’en-têtes : un tableau de personnages a une colonne « Nom ».
refused-limit-roster_rows = Un tableau de personnages a de 1 à { $most } lignes sous ses en-têtes, et non { $count }.
refused-malformed-roster_twice = Deux colonnes donnent { $title }.
refused-malformed-roster_name = Il manque le nom du personnage ({ $row }).
refused-malformed-roster_xy = x et y doivent être tous deux des mètres entiers, et non { $given }.
refused-malformed-roster_weapon = Cette ligne décrit une arme, mais ne la nomme pas.
refused-malformed-block_table = La ligne { $line } a { $labels } en-têtes, mais celle du dessous a { $scores } nombres.
refused-malformed-block_twice = { $label } figure deux fois. Mettez une ligne vide et un nom avant chaque profil.
refused-wrong_system-unlike = L’export n’a pas la forme d’un acteur de { $system }. Les systèmes qui peuvent être importés : { $systems }.
refused-bad_cell-nothing = { $cell } n’est pas un nombre pour « { $field } ». Tapez le nombre, ou laissez vide pour la valeur par défaut.
refused-bad_cell-formula = { $cell } est une formule en erreur, ou jamais calculée. Recalculez-la et enregistrez dans un tableur, ou tapez le nombre.
refused-syntax-belonging_or_name = { $given } est à la fois sur la fiche et le nom d’un combattant : écrivez { $key }={ $word } ou target={ $word }, ou commencez par le nom.
refused-malformed-wall_twice = Un mur donne ses points dans `m` ou dans `cm`, pas dans les deux.
refused-malformed-wall_points = `m` est une liste de points en mètres, comme [[0, 0.5], [4.5, 0.5]], et { $given } n’est pas un point.
refused-malformed-scene_map = L’import d’une carte n’a pas de { $name }.
refused-bad_map = Dans la carte, `{ $path }` doit être { $wanted ->
        [table] une table
        [list] une liste
        [ends] deux points
        [picture] une image en base64
        [size] un nombre supérieur à zéro
       *[number] un nombre
    }, et non { $given }. Exportez-la de nouveau.
refused-bad_map-square = Le côté d’une case va de 0,1 à 100 mètres, et ne peut être { $given }.
refused-limit-map_walls = La carte a trop de murs : un terrain compte au plus { $most } segments. Exportez-en une partie.
refused-limit-map_doors = Une carte compte au plus { $most } portes et fenêtres. Exportez-en une partie.
refused-limit-map_lamps = Une carte compte au plus { $most } lumières. Exportez-en une partie.
refused-syntax-ground_wall = Un mur ou une porte prend au moins deux points, en mètres : mur nord 0,0 4.5,0
refused-syntax-ground_point = { $given } n’est pas un point. Écrivez x,y en mètres, avec un point avant les décimales : 4.5,-2
refused-syntax-ground_lamp = Une lampe prend un seul endroit, en mètres entiers, ou son porteur : lampe torche 3,4 vive=5 faible=10
refused-syntax-ground_stairs = Un escalier prend deux endroits, en mètres entiers : escalier haut 3,4 30,4
refused-syntax-ground_light = `lumière` prend vive, faible ou noir.
refused-syntax-ground_remove = `enlever` prend les id de murs, de lampes ou d’escaliers. `voir` en donne la liste.
