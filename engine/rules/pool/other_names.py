"""The French and Polish names of the traits and conditions that have rules.

Fights are decided by these, so within a released revision no word may be added, changed or removed.
"""

from turnlog.engine.ruleset import Names

_TRAITS = {
    "strength": ("force", "siła"),
    "dexterity": ("dextérité", "zręczność"),
    "stamina": ("vigueur", "wytrzymałość"),
    "charisma": ("charisme", "charyzma"),
    "manipulation": ("oddziaływanie", "manipulacja"),
    "appearance": ("apparence", "wygląd"),
    "perception": ("percepcja",),
    "intelligence": ("inteligencja",),
    "wits": ("astuce", "spryt"),
    "alertness": ("vigilance", "czujność"),
    "athletics": ("athlétisme", "sports", "wysportowanie", "atletyka"),
    "brawl": ("bagarre", "bójka", "bijatyka"),
    "dodge": ("esquive", "unik", "uniki"),
    "firearms": ("armes à feu", "broń palna"),
    "melee": ("mêlée", "walka wręcz", "broń biała"),
    "stealth": ("furtivité", "krycie się", "skradanie się", "skradanie"),
    "celerity": ("célérité", "przyspieszenie", "przyśpieszenie", "akceleracja"),
    "potence": ("puissance", "potencja"),
    "fortitude": ("force d’âme", "odporność"),
    "willpower": ("volonté", "siła woli"),
    "conscience": ("sumienie",),
    "self_control": ("maîtrise de soi", "samokontrola"),
    "courage": ("odwaga",),
}
_CONDITIONS = {
    "down": ("hors de combat", "poza walką"),
    "surprised": ("surprise", "surpris", "zaskoczenie", "zaskoczony", "zaskoczona"),
    "prone": ("à terre", "au sol", "na ziemi", "leży", "leżący", "leżąca"),
    "staked": ("pieu au cœur", "kołek w sercu", "zakołkowany", "zakołkowana"),
    "fumbled": ("actions perdues", "akcje stracone"),
    "clinched": ("étreint", "étreinte", "dans une étreinte", "w zwarciu"),
    "frenzied": ("en frénésie", "frénétique", "frénésie", "w szale", "szał"),
    "fleeing": ("en fuite", "fuite", "ucieka", "ucieczka"),
    "torpor": ("torpeur", "en torpeur", "letarg", "w letargu"),
    "dead": ("mort", "morte", "martwy", "martwa", "śmierć"),
}
_MORE_TRAITS = {
    "animalism": ("animalisme", "animalizm"),
    "auspex": ("nadwrażliwość",),
    "dominate": ("domination", "dominacja"),
    "obfuscate": ("occultation", "dissimulation", "niewidoczność"),
    "obtenebration": ("sfera mroku",),
    "presence": ("prezencja",),
    "protean": ("protéisme", "métamorphose", "transformacja"),
    "quietus": ("śmiertelny spokój",),
    "serpentis": ("wężowość",),
    "thaumaturgy": ("thaumaturgie", "taumaturgia"),
    "flames": ("flammes", "płomienie"),
    "intimidation": ("zastraszanie",),
    "leadership": ("commandement", "przywództwo"),
    "empathy": ("empathie", "empatia"),
    "subterfuge": ("przebiegłość",),
    "performance": ("représentation", "występy"),
    "occult": ("occultisme", "okultyzm"),
    "survival": ("survie", "sztuka przetrwania"),
    "drive": ("conduite", "prowadzenie"),
}
_MORE_CONDITIONS = {
    "helpless": ("sans défense", "bezbronny", "bezbronna", "bezradność", "bezbronność"),
    "unconscious": (
        "inconscient",
        "inconsciente",
        "nieprzytomny",
        "nieprzytomna",
        "sans connaissance",
        "bez przytomności",
    ),
    "blinded": ("aveuglé", "aveuglée", "oślepiony", "oślepiona", "cécité", "ślepota", "oślepienie"),
    "held": ("immobilisé", "immobilisée", "unieruchomiony", "unieruchomiona", "immobilisation", "unieruchomienie"),
    "burning": ("en feu", "płonie"),
}

NAMES = Names(traits=_TRAITS | _MORE_TRAITS, conditions=_CONDITIONS | _MORE_CONDITIONS)
EARLIER_NAMES = Names(traits=_TRAITS, conditions=_CONDITIONS)  # up to revision 2
