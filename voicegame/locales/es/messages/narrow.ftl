narrow-fact =
    { $point ->
        [suits] El palo no importa.
        [starting_tokens] Fichas al empezar: { $tokens } por cabeza.
        [hand] Tienes { $hand } cartas, y tras cada jugada te doy otra.
        [must_play] En cada turno hay que jugar una carta, aunque te pases.
        [deck] Es una baraja de 52 cartas, sin comodines.
        [reshuffle] Si se acaba el mazo, se barajan las cartas jugadas.
        [floor] El total nunca baja de 0.
        [rounding] La mitad se redondea hacia abajo.
        [out] Sin fichas, quedas fuera de la partida.
        [regain] Las fichas perdidas no se recuperan.
        [again] Una meta cuenta todas las veces, pero quedarse en ella no cuesta nada.
        [seats] Pueden jugar de 2 a { $seats }.
        [first_player] Quién empieza se sortea, y en cada ronda empieza el siguiente.
        [time] Contra bots no hay prisa. Una mesa en línea puede tener temporizador.
       *[goal] Gana quien conserve fichas hasta el final: cae justo en las metas, sin pasarte.
    }
narrow-a-card = { FORM($card, "a") }
narrow-which =
    { $point ->
        [skips] Para saltar al siguiente, juega { OR($cards) }.
        [reverses] Para cambiar el sentido, juega { OR($cards) }.
        [lowers] Para bajar el total, juega { OR($cards) }.
        [doubles] Para doblar el total, juega { OR($cards) }.
        [halves] Para dejar el total en la mitad, juega { OR($cards) }.
       *[holds] Para dejar el total igual, juega { OR($cards) }.
    }
narrow-no-card = Con estas reglas, ninguna carta hace eso.
narrow-suits-matter = El palo solo importa en: { AND($cards) }.
narrow-special = Las cartas especiales son { AND($cards) }.
narrow-falling =
    { $counts ->
        [yes] Bajar justo a una meta también puntúa. Bajar de ella no cuesta nada.
       *[no] Las metas solo cuentan al subir.
    }
narrow-round-end =
    { $rests ->
        [yes] La ronda acaba cuando alguien se pasa de 99.
       *[no] La ronda acaba en 99 o más.
    } Se reparte otra vez, el total vuelve a 0 y las fichas se conservan.
narrow-stake =
    { $lands ->
        [yes] Si caes justo en { OR($totals) }, los demás pierden { $cost }.
       *[no] Si te pasas de { OR($totals) }, pierdes { $cost }.
    }
narrow-ends-round = Y se acaba la ronda.
narrow-no-stake = Eso no le cuesta nada a nadie.
