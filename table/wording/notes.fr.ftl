## The notes of an import: what was assumed, or left behind.

note-about = { $owner } : { $note }
note-figure = { $key } { $value }
note-owned = { $figure } ({ $owner })
note-and-more = et d’autres
note-left = non repris : { $what }.
note-side-assumed = Aucun camp n’est indiqué : ce sera « { $side } ». Choisissez-en un avec --side.
note-later-revision = laissé de côté, car absent de la révision { $revision } des règles : { $lost }.
note-needs-no-rule = { $place } : conservé, sans règle nécessaire en combat : { $names }.
note-no-rule = { $place } : conservé, mais laissé au MJ : { $names }.

## Rosters and stat blocks

note-row = Une ligne
note-column = La colonne { $number }
note-no-such-field = { $unit } ({ $title }) n’est pas reprise : les règles { $rules } n’ont pas ce champ.
note-traits = Colonnes lues comme des traits : { $names }.
note-remark = Laissée de côté, car elle ressemble à une remarque ou à un total : { $place } ({ $text }).
note-other-sheet = La feuille { $name } n’est pas un tableau de personnages : elle est laissée de côté.
note-nameless-block = Aucun nom ne précède le profil de la ligne { $line }.

## Foundry VTT

note-system-by-shape = L’export ne nomme pas son système. Il a la forme de { $system }, et il est lu comme tel.
note-items-left = non repris ({ $kind }) : { $names }.
note-active-effects = les effets actifs ne sont pas repris.
note-empty = son chargeur est vide dans l’export.
note-not-equipped = { $name } : cette protection n’est pas portée, et ne compte donc pas.
note-edition = L’édition de ce fichier se joue avec { $options }.
note-odd = { $place } vaut { $given }, ce qui est inutilisable et n’est pas repris.

## Plain words for the keys of a sheet or an export, where the game has none, or means another thing by it.

note-key-nothing = rien
note-key-range = portée
note-key-clip = chargeur
note-key-difficulty = difficulté
note-key-power = pouvoir
note-key-item = objet
note-key-trait = trait
note-key-experience = expérience
note-read-as = { $what } : { $cell } se lit comme { $number }.
note-empty-cell = la case { $what } est vide, d’où la valeur par défaut de { $number }.

## Maps

note-map-square = Le fichier ne donne pas la taille d’une case : elle est prise pour 1,5 m.
note-map-light = Loin des lampes, la carte est tenue pour { $light ->
        [dark] obscure
       *[dim] mal éclairée
    }.
note-map-coarse = Les murs avaient trop de points : ceux qui sont à moins de { $cm } cm l’un de l’autre sont réunis.
note-map-bare = La carte n’a pas de murs.
note-map-no-picture = Le fichier ne contient pas d’image : ajoutez-la à part.
note-map-hexes = La grille est hexagonale : vérifiez que les murs coïncident avec l’image.
note-map-others = Seule la première scène est lue. Autres scènes du fichier : { $count }.
note-map-count = { $what } : { $count }.
note-map-outside = Pans de mur et portes hors de l’image, laissés de côté
note-map-lamps-left = Lumières éteintes ou hors de l’image, laissées de côté
note-map-objects = Côtés de piliers et de meubles qui bloquent la vue, pris pour des murs
note-map-windows = Ouvertures qui laissent passer la lumière, prises pour des fenêtres
note-map-narrow = Portes aussi étroites que des fenêtres, et qui en sont peut-être
note-map-low = Murs qui ne font que gêner la vue, comme des rochers, pris pour des murets
note-map-one-way = Murs à sens unique, pris pour des murs dans les deux sens
note-map-idle = Murs qui n’arrêtent ni le passage ni la vue, laissés de côté
note-map-levels = Murs et lumières des autres niveaux, laissés de côté
