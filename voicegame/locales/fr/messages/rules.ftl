### The rules in words. They are built from whichever rule set is in play.

# Always follows "règles".
rules-name =
    { $name ->
        [baazi] Baazi
        [playroom] Playroom
        [classic] classiques
        [five-card] à cinq cartes
        [family] de la famille
       *[other] { $name }
    }
rules-name-numbered = { $name } { $number }
rules-named = Règles { $name }.
rules-turn = À votre tour, jouez une de vos { rules-hand-size } cartes. Elle change le total, et vous en piochez une autre.
rules-winner = Pour gagner, soyez la dernière personne à avoir des jetons.

## Milestones.

rules-landing =
    Si vous tombez pile sur un palier, { OR($totals) }, les autres perdent { $cost }.
    { $passing ->
        [0] Le dépasser ne coûte rien.
        [1] Si vous le dépassez, vous en perdez un.
       *[other] Si vous le dépassez, vous en perdez { $passing }.
    }
rules-passing = Si vous dépassez { OR($totals) }, vous perdez { $cost }.
rules-no-milestone = Il ne se passe rien à { OR($totals) }.
rules-limit =
    { $kind ->
        [even] À 99, l'enjeu est de { $passing }, et la manche se termine.
        [uneven] Si vous tombez pile sur 99, les autres perdent { $landing }. Si vous dépassez, vous perdez { $passing }. Dans les deux cas, la manche se termine.
       *[open] À 99 pile, vous ne risquez rien. Au-delà, vous perdez { $passing } et la manche se termine.
    }
rules-rising-only =
    { $count ->
        [one] { AND($totals) } ne compte qu'en montant.
       *[other] { AND($totals) } ne comptent qu'en montant.
    }
rules-house-rule = Règle maison : { $rule }
rules-falling-too = Redescendre pile sur { OR($totals) } compte aussi.

## One card, in full: "Le quatre ajoute 4, et change le sens du jeu."

rules-card = { CAP(FORM($name, "the")) } { $does }.
rules-does =
    { $kind ->
        [plus] ajoute { $amount }
        [minus] retire { $amount }
        [set] met le total à { $amount }
        [double] double le total
        [halve] divise le total par deux
       *[none] ne change pas le total
    }
rules-as-you-choose = { $either }, au choix
rules-with-turn =
    { $turn ->
        [skip] { $does }, et fait passer son tour au joueur suivant
        [reverse] { $does }, et change le sens du jeu
        [both] { $does }, change le sens du jeu, et fait passer son tour au joueur suivant
       *[none] { $does }
    }
rules-no-choice = À { $total }, { FORM($rank, "the") } ne laisse pas le choix : { $effect }.
rules-rounds-down = La moitié est arrondie vers le bas.
rules-always-safe = C'est toujours sans risque.
rules-play-again = À deux joueurs, vous rejouez aussitôt.

## Cards in brief: "La dame et le roi ajoutent 10."

rules-cards = { CAP(AND(FORM($names, "the"))) } { $does }.
rules-does-brief =
    { $count ->
        [one]
            { $kind ->
                [plus] ajoute { $amount }
                [minus] retire { $amount }
                [set] met le total à { $amount }
                [double] double le total
                [halve] divise le total par deux
               *[none] ne change rien
            }
       *[other]
            { $kind ->
                [plus] ajoutent { $amount }
                [minus] retirent { $amount }
                [set] mettent le total à { $amount }
                [double] doublent le total
                [halve] divisent le total par deux
               *[none] ne changent rien
            }
    }
rules-turn-brief =
    { $count ->
        [one]
            { $turn ->
                [skip] fait passer un tour
                [reverse] change le sens
               *[both] change le sens et fait passer un tour
            }
       *[other]
            { $turn ->
                [skip] font passer un tour
                [reverse] changent le sens
               *[both] changent le sens et font passer un tour
            }
    }
rules-does-both = { $does } et { $turn }
rules-two-adders = { CAP(FORM($first, "the")) } ajoute { $first_amount }, et { FORM($second, "the") } { $second_amount }.
rules-the-rest = Les autres ajoutent leur valeur.

## Choices, and exceptions, in full and in brief.

rules-either = { OR($ways) }
rules-adds-either =
    { $count ->
        [one] ajoute { $first } ou { $second }
       *[other] ajoutent { $first } ou { $second }
    }
rules-adds-or-takes =
    { $count ->
        [one] ajoute ou retire { $amount }
       *[other] ajoutent ou retirent { $amount }
    }
rules-scales =
    { $brief ->
        [no] double le total ou le divise par deux
       *[yes]
            { $count ->
                [one] double ou divise par deux
               *[other] doublent ou divisent par deux
            }
    }
# "Cette carte" stands for a pronoun, since the card's gender is not given.
rules-unasked =
    { $even ->
        [yes] Mais sur un total pair d'au moins { $total },
       *[no] Mais à partir de { $total },
    } { $count ->
        [one] cette carte
       *[other] ces cartes
    } { $does }.

## Tips.

rules-tip =
    { $number ->
        [1] Gardez { FORM($card, "a") } en réserve, pour vous en sortir près d'un palier.
        [2] Gardez les as et les dix pour tomber pile.
        [3] Faites le calcul : à 28, un cinq donne 33.
        [4] { CAP(FORM($card, "a")) } fait gagner du temps quand vous risquez de dépasser.
        [5] { CAP(FORM($card, "a")) } renvoie le danger d'où il vient.
       *[6] Quand le total est haut, divisez-le, si le résultat est sans risque.
    }
rules-tip-hint = À votre tour, demandez un « conseil », puis « pourquoi ».

rules-term =
    { $term ->
        [token] Les jetons sont vos vies. Sans jetons, vous êtes hors jeu. Pour gagner, il faut être la dernière personne à en avoir.
        [milestone] Un palier est un total où des jetons sont en jeu. Ici : { AND($milestones) }.
        [bust] Dépasser, c'est faire monter le total au-delà d'un palier. Cela vous coûte des jetons.
        [round]
            { $rests ->
                [yes] Une manche part de 0, et dure jusqu'à ce que quelqu'un dépasse 99.
               *[no] Une manche part de 0, et se termine à 99.
            } Ensuite, on redistribue.
        [bot] Un robot est un adversaire joué par l'ordinateur.
       *[total] Le total est commun à tous les joueurs. Il part de 0, et les cartes jouées le font changer.
    }
rules-hand-size =
    { $cards ->
        [3] trois
        [4] quatre
       *[5] cinq
    }
rules-hand = Chaque joueur a { rules-hand-size } cartes.
rules-chooses =
    { $count ->
        [one] vous laisse choisir qui joue ensuite
       *[other] vous laissent choisir qui joue ensuite
    }
