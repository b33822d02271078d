statistics-none = Aucune partie terminée pour l'instant.
statistics-online = en ligne
statistics-title =
    { $assisted ->
        [yes] { CAP($kind) }, avec conseils ou coups annulés :
       *[no] { CAP($kind) } :
    }
# "Une" is written out, or a synthesizer says "un partie".
statistics-games =
    { $games ->
        [1] une partie,
       *[other] { $games } parties,
    } { $wins ->
        [0] aucune victoire.
        [one] une victoire.
       *[other] { $wins } victoires.
    }
statistics-streak = Série en cours { $now }, record { $best }.
statistics-hits = Paliers atteints : { LIST($hits) }.
statistics-hit =
    { $times ->
        [one] une fois le { $milestone }
       *[other] { $times } fois le { $milestone }
    }
