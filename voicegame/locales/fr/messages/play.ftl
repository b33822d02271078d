### The narration of a game. No player's gender is known, so nothing agrees with a player, and
### no name follows "de" or "que", which might have to elide.

play-whose-turn =
    { $own ->
        [yes] À vous.
       *[no] C'est à { $name }.
    }
play-total = Total { $total }.
play-total-brief = { $total }.
play-ranks = { CAP(LIST($ranks)) }.
play-hand-brief = Main : { LIST($ranks) }.
play-no-cards = Vous n'avez pas de cartes.
play-still-your-turn = Toujours à vous. Total { $total }.

## Tokens: "Vous avez 9 jetons, Robin 8."

play-tokens = { LIST($counts) }.
play-others-tokens = Jetons : { LIST($counts) }.
play-count = { $name } { $tokens }
play-own-count =
    { $brief ->
        [yes] Vous { $tokens }
       *[no]
            { $tokens ->
                [0] Vous n'avez plus de jetons
                [one] Vous avez 1 jeton
               *[other] Vous avez { $tokens } jetons
            }
    }
play-last-token =
    { $own ->
        [yes] C'est votre dernier jeton.
       *[no] Dernier jeton pour { $name }.
    }

## A card is played.

play-card = { $name } joue { FORM($move, "a") }.
play-card-brief =
    { $own ->
        [yes] { CAP($move) }.
       *[no] { $name }, { $move }.
    }
play-past =
    { $own ->
        [yes] Vous avez joué { FORM($move, "a") }, total { $total }.
       *[no] { $name } a joué { FORM($move, "a") }, total { $total }.
    }
play-drew = Vous piochez { FORM($card, "a") }.
play-reversed =
    { $brief ->
        [yes] Sens inversé.
       *[no] Le jeu change de sens.
    }
play-skipped =
    { $own ->
        [yes] Votre tour saute.
       *[no] { $name } passe son tour.
    }
play-reshuffled =
    { $brief ->
        [yes] Cartes rebattues.
       *[no] On rebat les cartes.
    }

## Milestones.

play-hit =
    { $own ->
        [yes] { $total } !
       *[no] { $name } fait { $total } !
    }
play-boom =
    { $own ->
        [yes] Boum ! 99 ! Vous gagnez la manche !
       *[no] Boum ! 99 ! { $name } gagne la manche !
    }
play-over = Total { $total }, ça dépasse { $over }.
play-others-lose = Les autres perdent { $cost }.
play-loses =
    { $own ->
        [yes] Vous perdez { $cost }.
       *[no] { $name } perd { $cost }.
    }
play-both-lose =
    { $own ->
        [yes] { AND($names) } et vous perdez { $cost }.
       *[no] { AND($names) } perdent { $cost }.
    }

## Rounds and games.

play-round = Manche { $round }.
play-leads =
    { $own ->
        [yes] Vous commencez.
       *[no] { $name } commence.
    }
play-out =
    { $own ->
        [yes] Vous êtes hors jeu.
       *[no] { $name } est hors jeu.
    }
play-wins =
    { $own ->
        [yes] Vous gagnez la partie !
       *[no] { $name } gagne la partie !
    }
play-game-over =
    { $own ->
        [yes] La partie est finie. Vous avez gagné.
       *[no] La partie est finie. { $name } a gagné.
    }
play-who-is-next = À qui de jouer ?
play-choose = Choisissez { $name }.
play-chosen =
    { $own ->
        [yes] Le choix tombe sur vous.
       *[no] Le choix tombe sur { $name }.
    }
