### The names of cards and moves. Other messages ask for a form with FORM($card, "the").
### The forms are .a (un roi), .the (le roi), .de (de roi, d'as) and .plural.
### Write "+5" and not "plus 5": synthesizers leave the s of "plus" silent. Write "moins 10" and
### not "-10": they drop the sign.

cards-rank =
    { $rank ->
        [ace] as
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
       *[king] roi
    }
    .a =
        { $rank ->
            [queen] une dame
           *[other] un { cards-rank }
        }
    .the =
        { $rank ->
            [ace] l'as
            [queen] la dame
           *[other] le { cards-rank }
        }
    .de =
        { $rank ->
            [ace] d'as
           *[other] de { cards-rank }
        }
    .plural =
        { $rank ->
            [jack] valets
            [queen] dames
            [king] rois
           *[other] { cards-rank }
        }
cards-suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
cards-card = { $rank } de { $suit }
    .a = { FORM($rank, "the") } de { $suit }
    .the = { FORM($rank, "the") } de { $suit }
cards-level =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[other] { $level }
    }
    .heading = niveau { cards-level }

## A card with the choice that it is played with.

cards-move = { $card }{ cards-played-as }
    .a = { FORM($card, "a") }{ cards-played-as }
cards-played-as =
    { $choice ->
        [one] { " " }à 1
        [eleven] { " " }à 11
        [plus_ten] , +10
        [minus_ten] , moins 10
        [plus] , +{ $amount }
        [minus] , moins { $amount }
        [set] { " " }pour faire { $amount }
        [zero] { " " }à 0
        [double] , en doublant
        [halve] , en divisant
       *[none] { "" }
    }
# The player must be able to say or type this back. "Dix +10" would sound like a sum.
cards-short-move = { $rank }{ cards-short-choice }
    .a = { FORM($rank, "a") }{ cards-short-choice }
    .the = { FORM($rank, "the") }{ cards-short-choice }
cards-short-choice =
    { $choice ->
        [one] { " " }à 1
        [eleven] { " " }à 11
        [plus_ten] { " " }à +10
        [minus_ten] { " " }à moins 10
        [plus] { " " }à +{ $amount }
        [minus] { " " }à moins { $amount }
        [set] { " " }pour faire { $amount }
        [zero] { " " }à 0
        [double] { " " }en doublant
        [halve] { " " }en divisant
       *[none] { "" }
    }
cards-choice =
    { $choice ->
        [one] +1
        [eleven] +11
        [plus_ten] +10
        [minus_ten] moins 10
        [plus] +{ $amount }
        [minus] moins { $amount }
        [set] aller à { $amount }
        [zero] +0
        [double] doubler
       *[halve] diviser
    }
    .spoken =
        { $choice ->
            [one] plus un | plus | un
            [eleven] plus onze | plus | onze
            [plus_ten] plus dix | plus | dix
            [minus_ten] moins dix | moins | dix
            [plus] plus { $amount } | plus | { $amount }
            [minus] moins { $amount } | moins | { $amount }
            [set] aller à { $amount }
            [zero] plus zéro | zéro
            [double] doubler | double
           *[halve] diviser | divise
        }

## What a card does. These are heard on every turn.

cards-change =
    { $kind ->
        [plus] +{ $amount }
        [minus] moins { $amount }
        [set] total à { $amount }
        [double] double
        [halve] divise
       *[none] sans effet
    }
cards-plus-either = +{ $first } ou { $second }
cards-plus-or-minus = + ou moins { $amount }
cards-either = { OR($changes) }
cards-skip = passe-tour
cards-reverse = change de sens
cards-effect = { LIST($parts) }
cards-with-effect = { CAP($card) }, { $effect }.
cards-tokens =
    { $tokens ->
        [0] zéro jeton
        [1] un jeton
        [2] deux jetons
       *[other] { $tokens } jetons
    }
cards-choose-next = choix du suivant
