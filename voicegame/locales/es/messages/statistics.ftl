### A synthesizer would say "uno partida" and "veintiuno partidas", so those counts are words.

statistics-none = Todavía no has terminado ninguna partida.
statistics-online = en línea
    .heading = en línea
statistics-title =
    { $assisted ->
        [yes] { CAP(FORM($kind, "heading")) }, con pistas o jugadas deshechas.
       *[no] { CAP(FORM($kind, "heading")) }.
    }
statistics-games =
    { CAP(statistics-played) }, { $wins ->
        [0] ninguna victoria
        [1] una victoria
        [21] veintiuna victorias
        [31] treinta y una victorias
        [41] cuarenta y una victorias
        [51] cincuenta y una victorias
       *[other] { $wins } victorias
    }.
statistics-played =
    { $games ->
        [1] una partida
        [21] veintiuna partidas
        [31] treinta y una partidas
        [41] cuarenta y una partidas
        [51] cincuenta y una partidas
        [61] sesenta y una partidas
        [71] setenta y una partidas
        [81] ochenta y una partidas
        [91] noventa y una partidas
       *[other] { $games } partidas
    }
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
statistics-piece =
    { $piece ->
        [wins] Victorias
        [streak] Racha
        [hits] Aciertos
        [rivals] Contra los rivales
        [daily] Retos del día
        [puzzles] Problemas resueltos
       *[other] Todo
    }
statistics-nothing = Ahí todavía no hay nada que contar.
statistics-daily = Reto del día. Días seguidos: { $days }. Récord: { $best }.
statistics-puzzles = Problemas resueltos: { $solved } de { $tried }. Nivel { $level }.
statistics-clear = ¿Borro todas tus victorias y derrotas? Conservas los rivales, los logros, los problemas y la racha diaria.
statistics-cleared = Estadísticas borradas.
statistics-kept = No las borro.
