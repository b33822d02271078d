### No player's gender is known, so no adjective or participle describes one.

play-whose-turn =
    { $own ->
        [yes] Te toca.
       *[no] Le toca a { $name }.
    }
play-total = Total { $total }.
play-total-brief = { $total }.
play-ranks = { CAP(LIST($ranks)) }.
play-hand-brief = Mano: { LIST($ranks) }.
play-no-cards = No tienes cartas.
play-still-your-turn = Te sigue tocando. Total { $total }.

play-tokens = { LIST($counts) }.
play-others-tokens = Fichas: { LIST($counts) }.
play-count =
    { $name } { $tokens ->
        [one] una
       *[other] { $tokens }
    }
play-own-count =
    { $brief ->
        [yes]
            Tú { $tokens ->
                [one] una
               *[other] { $tokens }
            }
       *[no]
            { $tokens ->
                [0] No tienes fichas
                [one] Tienes una ficha
               *[other] Tienes { $tokens } fichas
            }
    }
play-last-token =
    { $own ->
        [yes] Es tu última ficha.
       *[no] Es la última ficha de { $name }.
    }

play-card = { $name } juega { FORM($move, "a") }.
play-card-brief =
    { $own ->
        [yes] { CAP($move) }.
       *[no] { $name }, { $move }.
    }
play-past =
    { $own ->
        [yes] Jugaste { FORM($move, "the") }: total { $total }.
       *[no] { $name } jugó { FORM($move, "the") }: total { $total }.
    }
play-drew = Robas { FORM($card, "a") }.
play-reversed =
    { $brief ->
        [yes] Al revés.
       *[no] Cambia el sentido.
    }
play-skipped =
    { $own ->
        [yes] Pierdes el turno.
       *[no] { $name } pierde el turno.
    }
play-reshuffled =
    { $brief ->
        [yes] Se baraja.
       *[no] Se vuelve a barajar.
    }

play-hit =
    { $own ->
        [yes] ¡{ $total }!
       *[no] ¡{ $name } hace { $total }!
    }
play-boom =
    { $own ->
        [yes] ¡Bum! ¡99! ¡Ganas la ronda!
       *[no] ¡Bum! ¡99! ¡{ $name } gana la ronda!
    }
play-over = Pasa de { $over }: total { $total }.
play-others-lose = Los demás pierden { $cost }.
# In brief mode the cost is a bare number, and "ficha" is feminine.
play-loses =
    { $own ->
        [yes] Pierdes
       *[no] { $name } pierde
    } { $cost ->
        [1] una
       *[other] { $cost }
    }.
# Spain and Latin America conjugate "you and Robin" differently, so each gets a verb.
play-both-lose =
    { $own ->
        [yes] Pierdes { $cost }, y { AND($names) } también.
       *[no] { AND($names) } pierden { $cost }.
    }

play-round = Ronda { $round }.
play-leads =
    { $own ->
        [yes] Empiezas tú.
       *[no] Empieza { $name }.
    }
play-out =
    { $own ->
        [yes] Quedas fuera.
       *[no] { $name } queda fuera.
    }
play-wins =
    { $own ->
        [yes] ¡Ganas la partida!
       *[no] ¡{ $name } gana la partida!
    }
play-game-over =
    { $own ->
        [yes] La partida terminó. Ganaste tú.
       *[no] La partida terminó. Ganó { $name }.
    }
play-who-is-next = ¿Quién sigue?
play-choose = Elige a { $name }.
play-chosen =
    { $own ->
        [yes] Te pasa el turno.
       *[no] El turno pasa a { $name }.
    }
