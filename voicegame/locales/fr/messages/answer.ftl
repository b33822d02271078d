### Answers to questions about the position.

answer-leader =
    { $own ->
        [yes] Vous êtes en tête.
       *[no] { $name } est en tête.
    }
answer-no-leader = Il y a égalité en tête.
answer-next =
    { $own ->
        [yes] Ensuite, c'est à vous.
       *[no] Ensuite, c'est à { $name }.
    }
answer-player =
    { $own ->
        [yes] vous
       *[no] { $name }
    }
answer-direction =
    { $clockwise ->
        [yes] Sens horaire : { LIST($names) }.
       *[no] Sens inverse : { LIST($names) }.
    }
answer-no-plays = Aucune carte n'a encore été jouée.
answer-not-played-yet = { $name } n'a pas joué récemment.
answer-discards =
    { $count ->
        [0] Aucune carte jouée dans cette manche.
       *[other] Cartes jouées, la dernière d'abord : { LIST($ranks) }.
    }
answer-cards =
    { $count ->
        [21] vingt et une cartes
        [31] trente et une cartes
        [41] quarante et une cartes
       *[other] { $count } cartes
    }
answer-many-discards = On a joué { answer-cards } : { LIST($counts) }.
# "Fois" keeps the two numbers apart: "4 dix" or "2 sept" would sound like one.
answer-rank-count =
    { $count ->
        [1] { FORM($rank, "a") }
       *[other] { $count } fois { FORM($rank, "the") }
    }
answer-rank-gone =
    { $count ->
        [0] On n'a pas encore joué { FORM($rank, "de") }.
        [one] On a joué { FORM($rank, "a") }.
       *[other] On a joué { $count } { FORM($rank, "plural") }.
    }
answer-deck =
    { $count ->
        [0] La pioche est vide. On va rebattre les cartes.
        [one] Il reste une carte dans la pioche.
       *[other] Il reste { answer-cards } dans la pioche.
    }
answer-milestone =
    { $gap ->
        [0] Le total est pile sur { $milestone }.
       *[other] Encore { $gap } pour faire { $milestone }.
    }
answer-milestone-behind = Le total est à { $total }, au-delà de { $milestone }.
answer-none-safe = Aucune carte n'est sans risque.
answer-all-safe = Tous vos coups sont sans risque.
answer-safe = Sans risque : { AND(FORM($moves, "the")) }.

## The line for a braille display.

answer-status = { LIST($parts) }
answer-rank-mark =
    { $rank ->
        [J] V
        [Q] D
        [K] R
       *[other] { $rank }
    }
answer-status-own-turn = vous

## Browsing the hand with the arrows.

answer-preview = { $card } Donne { $first }.
answer-preview-both = { $card } Donne { $first }, ou { $second }.
answer-result =
    { $kind ->
        [hit] { $total }, pile
        [over] { $total }, dépasse { $over }
       *[plain] { $total }
    }

## After being away.

answer-missed = Vous avez manqué { $plays } coups.
answer-lost =
    { $own ->
        [yes] Vous avez perdu { answer-tokens }
       *[no] { $name } a perdu { answer-tokens }
    }
answer-tokens =
    { $tokens ->
        [one] un jeton
       *[other] { $tokens } jetons
    }
