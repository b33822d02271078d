answer-leader =
    { $own ->
        [yes] Vas ganando.
       *[no] Va ganando { $name }.
    }
answer-no-leader = Hay empate en cabeza.
answer-next =
    { $own ->
        [yes] Después vas tú.
       *[no] Después va { $name }.
    }
answer-player =
    { $own ->
        [yes] tú
       *[no] { $name }
    }
answer-direction =
    { $clockwise ->
        [yes] Sentido horario: { LIST($names) }.
       *[no] Sentido antihorario: { LIST($names) }.
    }
answer-no-plays = Todavía no ha salido ninguna carta.
answer-not-played-yet = { $name } no aparece en las últimas jugadas.
answer-discards =
    { $count ->
        [0] En esta ronda no ha salido ninguna carta.
       *[other] De la última a la primera: { LIST($ranks) }.
    }
answer-cards =
    { $count ->
        [21] veintiuna
        [31] treinta y una
        [41] cuarenta y una
       *[other] { $count }
    } cartas
answer-many-discards = Han salido { answer-cards }: { LIST($counts) }.
answer-rank-count =
    { $count ->
        [1] { FORM($rank, "a") }
       *[other] { $count } { FORM($rank, "plural") }
    }
answer-rank-gone =
    { $count ->
        [0] No ha salido { FORM($rank, "none") }.
        [one] Ha salido { FORM($rank, "a") }.
       *[other] Han salido { $count } { FORM($rank, "plural") }.
    }
answer-deck =
    { $count ->
        [0] El mazo está vacío. Al robar se volverá a barajar.
        [one] Queda una carta en el mazo.
       *[other] Quedan { answer-cards } en el mazo.
    }
answer-milestone =
    { $gap ->
        [0] El total está justo en { $milestone }.
        [1] Falta 1 para { $milestone }.
       *[other] Faltan { $gap } para { $milestone }.
    }
answer-milestone-behind = El total es { $total }: ya pasó de { $milestone }.
answer-none-safe = Ninguna carta es segura.
answer-all-safe = Todas las jugadas son seguras.
answer-safe = Sin riesgo: { AND($moves) }.

answer-status = { LIST($parts) }
answer-rank-mark = { $rank }
answer-status-own-turn = tú

answer-preview = { $card } Da { $first }.
answer-preview-both = { $card } Da { $first }, o { $second }.
answer-result =
    { $kind ->
        [hit] { $total } justos
        [over] { $total }, te pasas de { $over }
       *[plain] { $total }
    }

answer-missed = Jugadas que te perdiste: { $plays }.
answer-lost =
    { $own ->
        [yes] Perdiste
       *[no] { $name } perdió
    } { $tokens ->
        [one] una
       *[other] { $tokens }
    }
