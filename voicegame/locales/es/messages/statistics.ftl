### A count follows its noun, since a synthesizer would say "veintiuno partidas".

statistics-none = Todavía no has terminado ninguna partida.
statistics-online = en línea
statistics-title =
    { $assisted ->
        [yes] { CAP($kind) }, con pistas o jugadas deshechas.
       *[no] { CAP($kind) }.
    }
statistics-games = Partidas: { $games }. Ganadas: { $wins }.
statistics-streak = Racha actual: { $now }. La mejor: { $best }.
statistics-hits = Caíste { LIST($hits) }.
statistics-hit =
    { $times ->
        [one] una vez
        [2] dos veces
        [21] veintiuna veces
        [31] treinta y una veces
       *[other] { $times } veces
    } en { $milestone }
