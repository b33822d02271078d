turn-confirm = ¿{ CAP($move) }?
turn-warning = { $consequence }. ¿Seguro?
turn-which-move = ¿{ CAP(OR($moves)) }?
turn-which-way = ¿{ CAP($first) }, o { $second }?
turn-way = { $choice }, que da { $total }
turn-decoys = qué
turn-not-played = No la juego. Te sigue tocando.
turn-nothing-played = No la juego.
turn-not-played-how = No la juego. Di una carta, o "deshacer".
    .touch = No la juego.
turn-came-twice = Me llegó dos veces, y solo jugué una carta.
turn-not-yet = Todavía no.
turn-say-make = Si buscas ese total, di: llega a { $total }.
turn-no-pass = Solo se pasa con { FORM($rank, "a") }, y no tienes.
turn-no-card-passes = Con estas reglas no se puede pasar.

turn-would-hit = { CAP(FORM($move, "the")) } da { $total }: los demás pierden { $cost }
turn-would-pass = { CAP(FORM($move, "the")) } da { $total }: te pasas de { $over } y pierdes { $cost }
turn-would-make =
    { $same ->
        [yes] { CAP(FORM($move, "the")) } lo deja en { $total }
       *[no] { CAP(FORM($move, "the")) } da { $total }
    }

turn-you-hold = Tus cartas: { LIST($hand) }.
turn-no-rank = No tienes { FORM($rank, "none") }. { turn-you-hold }
turn-no-suit = No tienes { $suit }. { turn-you-hold }
turn-no-such-card = No tienes { FORM($card, "the") }.
turn-no-card-makes = Ninguna carta da { $total }. { turn-you-hold }
turn-no-card-does = Ninguna carta hace eso. { turn-you-hold }
turn-that-card-is = Esa carta es { FORM($card, "the") }.
turn-cannot = { CAP(FORM($rank, "the")) } no hace eso. Su efecto: { $effect }.
turn-makes-other = { CAP(FORM($rank, "the")) } da { OR($totals) }, no { $wanted }.
