coach-hint =
    { $reason ->
        [hit] { $move }.
        [sacrifice] { $move }, pero es lo que más te conviene.
        [trapped] { $move }. No tienes ninguna carta segura.
        [only] { $move }: es tu única jugada segura.
        [again] { $move }: robas y vuelves a jugar.
        [traps] { $move }: puede que quien sigue no tenga carta segura.
        [keeps] { $move }: no arriesgas, y te guardas { FORM($kept, "the") }.
        [denies] { $move }: desde ahí, quien sigue no puede caer en la meta.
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
       *[other] Probabilidad de que { $name } caiga en la meta: { $percent } por ciento.
    }
coach-odds-of-going-over =
    { $percent ->
        [0] Lo más probable es que { $name } tenga una carta segura.
       *[other] Probabilidad de que { $name } no tenga carta segura: { $percent } por ciento.
    }
coach-odds-of-trap = De que no tenga carta segura: { $percent } por ciento.
coach-better = Había una jugada mejor. { $advice }

coach-made = En la ronda { $round }, con { $total }, jugaste { FORM($move, "the") }
coach-mistake = { $made }. Había algo mejor. { $advice }
coach-praise = { $made } y caíste en { $milestone }. Era la mejor jugada.
coach-no-mistakes = Ninguna de tus jugadas te salió cara.
coach-no-game = Todavía no hay ninguna partida que repasar.
coach-review-later = El repaso es al terminar la partida.
