### The questions and refusals between naming a move and playing it.

turn-confirm = { CAP($move) } ?
turn-warning = { $consequence }. Jouer quand même ?
turn-which-move = { CAP(OR($moves)) } ?
turn-which-way = { CAP($first) }, ou { $second } ?
turn-way = { $choice } pour faire { $total }
turn-decoys = quoi | hein
turn-not-played = Je ne la joue pas. Toujours à vous.
turn-nothing-played = Je ne la joue pas.
turn-not-played-how = Je ne la joue pas. Dites une carte, ou « annuler mon coup ».
    .touch = Je ne la joue pas.
turn-came-twice = Je l'ai reçu en double, mais je n'ai joué qu'une carte.
turn-not-yet = Pas encore.
turn-say-make = Pour viser un total, dites : faire { $total }.
turn-no-pass = Pour passer, il faut { FORM($rank, "a") }, et vous n'en avez pas.
turn-no-card-passes = Avec ces règles, aucune carte ne permet de passer.

## Clauses without a full stop.

turn-would-hit = { CAP(FORM($move, "the")) } donne { $total } : les autres perdent { $cost }
turn-would-pass = { CAP(FORM($move, "the")) } donne { $total } et dépasse { $over } : vous perdez { $cost }
turn-would-make =
    { $same ->
        [yes] { CAP(FORM($move, "the")) } laisse le total à { $total }
       *[no] { CAP(FORM($move, "the")) } donne { $total }
    }

## A move that cannot be made.

turn-you-hold = Votre main : { LIST($hand) }.
turn-no-rank = Vous n'avez pas { FORM($rank, "de") }. { turn-you-hold }
turn-no-suit = Vous n'avez pas de { $suit }. { turn-you-hold }
turn-no-such-card = Vous n'avez pas { FORM($card, "the") }.
turn-no-card-makes = Aucune carte ne donne { $total }. { turn-you-hold }
turn-no-card-does = Aucune carte ne fait ça. { turn-you-hold }
turn-that-card-is = Cette carte, c'est { FORM($card, "the") }.
turn-cannot = Impossible avec { FORM($rank, "the") }. Son effet : { $effect }.
turn-makes-other = { CAP(FORM($rank, "the")) } donne { OR($totals) }, pas { $wanted }.
