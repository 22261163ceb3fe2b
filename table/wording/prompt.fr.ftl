## The prompt: its commands, its help, what it says and its panel.

## The prompt's own commands: the word, then how it is used.

prompt-why = pourquoi
prompt-look = voir
prompt-situation = situation
prompt-story = récit
prompt-amend = corriger
prompt-resume = reprendre
prompt-adjust = ajuster
prompt-as = pour
prompt-help = aide
prompt-quit = quitter
prompt-dry = essai
prompt-nothing = rien
prompt-skip = sauter
prompt-full = détaillé
usage-why = pourquoi [ENTRÉE] : le calcul du dernier jet, ou de cette entrée
usage-look = voir [NOM] : la scène, ou les compteurs et la fiche de quelqu’un
usage-situation = situation [NOM] : qui et ce qu’il voit, et à quelle distance
usage-story = récit [détaillé] [ROUND] : ce round ou un autre, avec les numéros d’entrée ; détaillé montre les jets
usage-amend = corriger [essai] ENTRÉE LIGNE : met cette ligne à la place de l’entrée, et rejoue les suivantes
usage-resume = reprendre [essai] [sauter] : rejoue ce qu’une correction a laissé ; sauter passe une commande refusée
usage-adjust = ajuster [essai] ENTRÉE LIGNE : garde l’historique, et applique ce que cette ligne aurait changé
usage-as = pour JOUEUR LIGNE : donne la ligne au nom de ce joueur
usage-help = aide [MOT] : ceci, ou une commande ou action
usage-quit = quitter : s’en va ; chaque entrée est déjà enregistrée

## The commands, as a line gives them.


## The overview of `help`: examples, each with what it means.

manual-1 = {"["}NOM] ACTION [ARGUMENTS] [DÉS]
    .means = Sans nom, c’est celui qu’on attend. Tab complète.
manual-2 = attaque orque +10 45 7
    .means = un modificateur, puis les dés tels qu’ils sont tombés
manual-3 = attaque b, esquive 2
    .means = plusieurs actions font une déclaration
manual-4 = 7 8 1
    .means = des nombres seuls répondent à un jet ; `lancer` le laisse à la graine
manual-5 = agir, fini, non, auto
    .means = jouer l’action déclarée, finir le tour, refuser, laisser jouer le moteur
manual-6 = annuler [action|tour|round], rétablir
    .means = revenir en arrière, puis en avant
manual-7 = arbitrer orque il tombe dommages+=3 rounds=1
    .means = changer ce que vous voulez
manual-8 = consignes orque tour=déclaré
    .means = joue les actions déclarées sans taper `agir`
manual-9 = consignes orque réaction=défendre relance=jamais
    .means = toujours se défendre, ne jamais proposer le Destin
manual-10 = porte grille 4.5,0 4.5,1 verrouillée
    .means = bâtir le terrain ; `aide mur` dit comment
manual-actions = Actions : { $names }
manual-commands = Commandes : { $names }
manual-join = Fait entrer un combattant, ou un groupe, dans le combat.
manual-build = Ajoute ou enlève des murs, des lampes et des escaliers, ou règle la lumière.
manual-declare = Annonce les actions d’un combattant pour le round.
manual-act = Joue une action, ou sinon la prochaine action déclarée.
manual-react = Répond par une réaction.
manual-orders = Change les réponses permanentes d’un combattant.
manual-special = Utilise une action spéciale de la fiche.

## What the prompt says.

said-welcome = `aide` liste les commandes, et Tab les complète.
said-interrupted = `quitter` permet de sortir.
said-overtaken = Quelqu’un d’autre a ajouté les entrées ci-dessus : cette ligne n’a pas été jouée. Retapez-la si elle tient toujours.
said-done-ends = `fini` termine le tour en cours.
said-no-history = Les lignes tapées ici ne pourront pas être gardées pour la prochaine fois.
said-resuming = Reprise à l’entrée { $seq }{ $unread ->
        [scene] {" "}; la scène n’est pas relue
        [party] {" "}; personne n’est amené
       *[none] {""}
    }.
said-facts = { $name } : { $facts }
said-unused = Dés inutilisés, car aucun jet de ce genre n’est demandé : { $faces }.
said-kept = Dés gardés pour les jets à venir : { $faces }.
amended = L’entrée { $seq } est corrigée
amended-adjusted = L’entrée { $seq } est compensée
amended-tried = Avec cela dans l’entrée { $seq }
amended-resumed = La correction reprend
amended-heading = { $heading }{ $dry ->
        [yes] {" "}(un essai : rien n’est écrit)
       *[no] {""}
    } :
amended-stops = Elle s’arrête avant la fin. { $reason }
amended-left = Entrées laissées de côté : { $count }, à partir de la { $first }. Les changements en tiennent compte.
amended-change = { $actor } : { $field } { $before } → { $after }
amended-fight = le combat
amended-nothing = rien ne change.
amended-passed = Entrées qui ne sont plus demandées : { $entries }.
amended-next = Répondez à toute nouvelle question, puis `reprendre` ; `reprendre sauter` passe une commande refusée.
amended-back = Ou revenez en arrière avec : aller { $seq }
demo-title = Jaeger et les deux goules
demo-reopened = Le journal compte { $entries } entrées, annulation et rétablissement compris. Il a été fermé, puis rouvert.
demo-rebuilt = Le round 1, reconstruit à partir de ses { $events } événements, { $same ->
        [yes] est identique à
       *[no] DIFFÈRE de
    } celui qui a été joué.
demo-audited = L’audit { $ok ->
        [yes] réussit
       *[no] ÉCHOUE
    }, avec le reçu { $receipt }.

## The panel. It shows each counter that has a message `counter-NAME`.

counter-blood = sang { $count }
counter-willpower = Volonté { $count }
counter-fate = Destin { $count }
counter-fatigue = fatigue { $count }
counter-ammo = munitions { $count }
panel-mob = { $group }, sauf mention : { $counters }
panel-more = et { $count } de plus
panel-over = Le combat est terminé : `quitter`, ou `annuler` pour continuer.
panel-waiting = On attend { $tasks }
panel-decided = { $waiting }. Un seul camp tient debout : `terminer` clôt le combat.
panel-task = { $who } { $task }
panel-gm = le MJ
task-start = pour `commencer`
task-describe = pour `décrire`
task-declare = pour déclarer
task-held = pour jouer ou abandonner une action retardée
task-react = pour réagir : { $choices } ou `non`
task-roll = pour lancer { $dice } ({ WORD($purpose) }){ $threshold ->
        [none] {""}
       *[other] {" "}contre { $threshold }
    }
task-declared = pour `agir` : { $action }
task-turn = pour agir
task-half = pour agir (il reste une demi-action)

## Arguments that no menu shows.

key-id = identifiant
key-side = camp
key-sheet = fiche
key-specials = spéciales
key-takes = prend
key-player = joueur
key-rolls = jets
key-orders = consignes
key-react = réaction
key-reroll = relance
key-state = état
key-count = nombre
key-group = groupe
key-name_forms = formes du nom
key-actions = actions
key-changes = changements
key-end = fin
key-anyway = quand même
key-set = fixer
key-change = modifier
key-wounds = blessures
key-minor = figurant
key-skills = compétences
key-powers = pouvoirs
key-modifier = modificateur
key-offensive = offensif
key-range = portée
key-weapons = armes
key-class = classe
key-type = nature
key-clip = chargeur
key-reload = rechargement
key-qualities = attributs
key-stowed = rangée
key-ability = capacité
key-rate = cadence
key-automatic = automatique
key-generation = génération
key-armour_penalty = malus d’armure
key-conditions = états
key-capacity = maximum
key-halves = demi-actions
key-order = ordre
key-doors = portes
key-phase = phase
key-pass = passe
key-present = présence
key-name = nom
key-cost = coût
key-walls = murs
key-lamps = lampes
key-stairs = escaliers
key-light = lumière
key-tactics = tactique

## Building the ground: each word is typed as it stands here.

ground-wall = mur
ground-door = porte
ground-window = fenêtre
ground-low = muret
ground-curtain = rideau
ground-lamp = lampe
ground-stairs = escalier
ground-light = lumière
ground-remove = enlever
ground-open = ouverte
ground-closed = fermée
ground-locked = verrouillée
ground-secret = secrète
ground-bright = vive
ground-dim = faible
ground-dark = noir
ground-metres = mètres
ground-cover = couvert
short-open_door = ouvrir
short-close_door = fermer
short-force_door = forcer
building-wall = mur [ID] 0,0 4.5,0 4.5,3 [couvert=N] : un mur, par des points en mètres ; de même fenêtre, muret, rideau
building-door = porte [ID] 4.5,0 4.5,1 [ouverte|fermée|verrouillée] [secrète] : une porte ; sans points, change celle de cet ID
building-lamp = lampe [ID] 3,4|NOM [vive=5] [faible=10] [noir=N] : une lumière posée ou portée, avec ses rayons
building-stairs = escalier [ID] 3,4 30,4 [mètres=3] : un passage entre deux endroits
building-light = lumière vive|faible|noir : la lumière là où aucune lampe ne porte
building-remove = enlever ID … : supprime des éléments ; `voir` en donne la liste
said-walls = Autres murs, non listés : { $count }.
