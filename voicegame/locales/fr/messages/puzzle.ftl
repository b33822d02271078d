puzzle-heading =
    { $level ->
        [0] Tiré de vos parties.
       *[other] Énigme de niveau { $level }.
    }
puzzle-task =
    { $task ->
        [hit] Tombez pile sur un palier.
        [escape] Trouvez le seul coup sans risque.
        [trap] Tendez un piège : laissez au suivant le moins de cartes sûres.
        [deny] Sans dépasser, ne laissez aucun palier au suivant.
       *[best] Trouvez le meilleur coup.
    }
puzzle-right = Bravo ! { $reason }
puzzle-wrong = Pas tout à fait. { CAP($move) }. La solution : { $reason }
puzzle-trap = { CAP($move) } : de là, { $percent } pour cent des mains n'ont aucune carte sûre.
puzzle-another = Une autre ?
puzzle-next = Énigme suivante
    .also = suivante | une autre | encore une | la suivante
puzzle-answer = Donne la solution
puzzle-over = Cette énigme est finie. Dites « énigme suivante » ou « menu ».
puzzle-help = Jouez la carte qui la résout. « Répète » relit l'énigme, et « conseil » donne la solution.
puzzle-confirm = Laisser cette partie pour une énigme ?
puzzle-none = Je ne trouve pas d'énigme avec ces règles. Dites « autres règles ».
    .touch = Je ne trouve pas d'énigme avec ces règles.
puzzle-no-mistakes =
    { $why ->
        [done] C'était votre dernière erreur. Une énigme à la place ?
        [clean] Il ne reste aucune erreur nette dans vos dernières parties. Une énigme à la place ?
       *[unplayed] Finissez d'abord une partie. Une énigme en attendant ?
    }
