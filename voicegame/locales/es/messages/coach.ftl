coach-hint =
    { $reason ->
        [hit] { $move }.
        [sacrifice] { $move }, pero es lo que más te conviene.
        [trapped] { $move }. No tienes ninguna carta segura.
        [only] { $move }: es tu única jugada segura.
        [again] { $move }: robas y vuelves a jugar.
        [traps] { $move }: pones en apuros a quien sigue.
        [keeps] { $move }: no arriesgas, y te guardas { FORM($kept, "the") }.
        [denies] { $move }: no le regalas la meta a quien sigue.
       *[placed] { $move }: no arriesgas, y es lo que más te conviene.
    }
coach-next-best =
    { $close ->
        [yes] La segunda opción es casi igual de buena. { $move }.
       *[no] La segunda opción cuesta unas { NUMBER($gap, minimumFractionDigits: 1) } fichas más. { $move }.
    }
coach-odds-of-hit =
    { $percent ->
        [0] Desde ahí, { $name } no puede caer en la meta.
       *[other] { $name } tiene un { $percent } por ciento de probabilidades de caer en la meta.
    }
coach-odds-of-going-over =
    { $percent ->
        [0] Lo más probable es que { $name } tenga una carta segura.
       *[other] { $name } tiene un { $percent } por ciento de probabilidades de pasarse.
    }
coach-odds-of-trap = Su riesgo de pasarse es del { $percent } por ciento.
coach-better = Había una jugada mejor. { $advice }

coach-made = En la ronda { $round }, con { $total }, jugaste { FORM($move, "the") }
coach-mistake = { $made }. Había algo mejor. { $advice }
coach-praise = { $made } y caíste en { $milestone }. Era la mejor jugada.
coach-no-mistakes = Ninguna de tus jugadas te salió cara.
coach-no-game = Todavía no hay ninguna partida que repasar.
coach-review-later = Podemos repasar cuando termine la partida.
