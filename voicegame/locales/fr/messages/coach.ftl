### Hints and the review. $move is a clause from turn.ftl, such as "Le cinq donne 27".

coach-hint =
    { $reason ->
        [hit] { $move }.
        [sacrifice] { $move }, mais c'est le mieux pour la suite.
        [trapped] { $move }, et aucune carte ne l'évite.
        [only] { $move } : c'est votre seul coup sans risque.
        [again] { $move } : vous piochez et vous rejouez.
        [traps] { $move } : le joueur suivant risque de dépasser.
        [keeps] { $move } : c'est sans risque, et vous gardez votre { $kept }.
        [denies] { $move } : de là, le joueur suivant ne peut pas tomber pile.
       *[placed] { $move } : c'est sans risque, et le mieux pour la suite.
    }
coach-next-best =
    { $close ->
        [yes] Le deuxième choix est presque aussi bon. { $move }.
       *[no] Le deuxième choix coûte en moyenne { NUMBER($gap, minimumFractionDigits: 1) } { $gap ->
            [one] jeton
           *[other] jetons
        } de plus. { $move }.
    }
coach-odds-of-hit =
    { $percent ->
        [0] De là, { $name } ne peut pas tomber pile.
       *[other] { $name } a { $percent } pour cent de chances de tomber pile.
    }
coach-odds-of-going-over =
    { $percent ->
        [0] { $name } a presque à coup sûr une carte qui passe.
       *[other] Pour { $name }, le risque de dépasser est de { $percent } pour cent.
    }
coach-odds-of-trap = Son risque de dépasser est de { $percent } pour cent.
coach-better = Il y avait mieux. { $advice }

## The review.

coach-made = Manche { $round }, sur un total de { $total }, vous avez joué { FORM($move, "the") }
coach-mistake = { $made }. Il y avait mieux. { $advice }
coach-praise = { $made } pour faire { $milestone }. C'était le meilleur coup.
coach-no-mistakes = Aucun de vos coups ne vous a coûté cher.
coach-no-game = Il n'y a pas encore de partie à analyser.
coach-review-later = On fera l'analyse à la fin de la partie.
