statistics-none = Aucune partie terminée pour l'instant.
statistics-online = en ligne
    .heading = en ligne
statistics-title =
    { $assisted ->
        [yes] { CAP(FORM($kind, "heading")) }, avec conseils ou coups annulés :
       *[no] { CAP(FORM($kind, "heading")) } :
    }
# "Une" is written out, or a synthesizer says "un partie".
statistics-games =
    { $games ->
        [1] une partie,
        [21] vingt et une parties,
        [31] trente et une parties,
        [41] quarante et une parties,
        [51] cinquante et une parties,
        [61] soixante et une parties,
       *[other] { $games } parties,
    } { $wins ->
        [0] aucune victoire.
        [one] une victoire.
        [21] vingt et une victoires.
        [31] trente et une victoires.
        [41] quarante et une victoires.
       *[other] { $wins } victoires.
    }
statistics-streak = Victoires de suite : { $now } en ce moment, record { $best }.
statistics-hits = Paliers atteints : { LIST($hits) }.
statistics-hit =
    { $times ->
        [one] une fois le { $milestone }
       *[other] { $times } fois le { $milestone }
    }
statistics-piece =
    { $piece ->
        [wins] Victoires
        [streak] Série
        [hits] Paliers atteints
        [rivals] Contre les rivaux
        [daily] Donnes du jour
        [puzzles] Énigmes résolues
       *[other] Tout
    }
statistics-nothing = Rien à compter de ce côté pour l'instant.
statistics-daily = Donne du jour. Jours de suite : { $days }, record { $best }.
statistics-puzzles = Énigmes résolues : { $solved } sur { $tried }. Niveau { $level }.
statistics-clear = Effacer toutes vos victoires et défaites ? Vous gardez vos rivaux, trophées, énigmes et votre série de jours.
statistics-cleared = Statistiques effacées.
statistics-kept = Je les garde.
