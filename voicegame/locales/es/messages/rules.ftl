### A milestone is "una meta", to hit it is "caer justo", and to bust is "pasarse".

rules-name =
    { $name ->
        [baazi] Baazi
        [playroom] Playroom
        [classic] clásicas
        [five-card] de cinco cartas
        [family] de la familia
       *[other] { $name }
    }
rules-name-numbered = { $name } { $number }
rules-named = Reglas { $name }.
rules-turn = En tu turno juegas una de tus { rules-hand-size } cartas, que cambia el total, y robas otra.
rules-winner = Gana quien conserve fichas hasta el final.

rules-landing =
    Si caes justo en una meta, { OR($totals) }, los demás pierden { $cost }.
    { $passing ->
        [0] Pasarse no cuesta nada.
        [1] Si te pasas, pierdes una tú.
       *[other] Si te pasas, pierdes { $passing } tú.
    }
rules-passing = Si te pasas de { OR($totals) }, pierdes { $cost }.
rules-no-milestone = En { OR($totals) } no pasa nada.
rules-limit =
    { $kind ->
        [even] En 99 es igual, pero con { $passing }, y termina la ronda.
        [uneven] Si caes en 99, los demás pierden { $landing }. Si te pasas, pierdes { $passing }. En ambos casos termina la ronda.
       *[open] Caer justo en 99 no tiene premio. Si te pasas, pierdes { $passing } y termina la ronda.
    }
rules-rising-only =
    { $count ->
        [one] { AND($totals) } solo cuenta si se llega subiendo.
       *[other] { AND($totals) } solo cuentan si se llega subiendo.
    }
rules-house-rule = Regla de la casa: { $rule }
rules-falling-too = También cuenta llegar a { OR($totals) } bajando.

rules-card = { CAP(FORM($name, "the")) } { $does }.
rules-does =
    { $kind ->
        [plus] suma { $amount }
        [minus] resta { $amount }
        [set] pone el total en { $amount }
        [double] duplica el total
        [halve] deja el total en la mitad
       *[none] deja el total igual
    }
rules-as-you-choose = { $either }, como prefieras
rules-with-turn =
    { $turn ->
        [skip] { $does }, y quien sigue pierde el turno
        [reverse] { $does } y cambia el sentido del juego
        [both] { $does }, cambia el sentido del juego, y quien sigue pierde el turno
       *[none] { $does }
    }
rules-no-choice = Con { $total }, { FORM($rank, "the") } no deja elegir: { $effect }.
rules-rounds-down = La mitad se redondea hacia abajo.
rules-always-safe = Nunca te hace perder fichas.
rules-play-again = Contra un solo rival, vuelves a jugar tú.

rules-cards = { CAP(AND(FORM($names, "the"))) } { $does }.
rules-does-brief =
    { $count ->
        [one]
            { $kind ->
                [plus] suma { $amount }
                [minus] resta { $amount }
                [set] pone el total en { $amount }
                [double] duplica el total
                [halve] divide el total entre dos
               *[none] no suma nada
            }
       *[other]
            { $kind ->
                [plus] suman { $amount }
                [minus] restan { $amount }
                [set] ponen el total en { $amount }
                [double] duplican el total
                [halve] dividen el total entre dos
               *[none] no suman nada
            }
    }
rules-turn-brief =
    { $count ->
        [one]
            { $turn ->
                [skip] salta a quien sigue
                [reverse] cambia el sentido
               *[both] cambia el sentido y salta a quien sigue
            }
       *[other]
            { $turn ->
                [skip] saltan a quien sigue
                [reverse] cambian el sentido
               *[both] cambian el sentido y saltan a quien sigue
            }
    }
rules-does-both = { $does } y { $turn }
rules-two-adders = { CAP(FORM($first, "the")) } suma { $first_amount }, y { FORM($second, "the") }, { $second_amount }.
rules-the-rest = Las demás suman su número.

rules-either = { OR($ways) }
rules-adds-either =
    { $count ->
        [one] suma
       *[other] suman
    } { $first } { $second ->
        [11] u
       *[other] o
    } { $second }
rules-adds-or-takes =
    { $count ->
        [one] suma o resta { $amount }
       *[other] suman o restan { $amount }
    }
rules-scales =
    { $brief ->
        [no] duplica el total o lo deja en la mitad
       *[yes]
            { $count ->
                [one] duplica o divide entre dos
               *[other] duplican o dividen entre dos
            }
    }
rules-unasked =
    { $even ->
        [yes] Pero con un total par de { $total } o más,
       *[no] Pero a partir de { $total },
    } { $does }.

rules-tip =
    { $number ->
        [1] Guárdate { FORM($card, "a") } para salvarte cerca de una meta.
        [2] Guarda los ases y los dieces para caer justo.
        [3] Haz la cuenta: con 28, un cinco da 33.
        [4] Con { FORM($card, "a") } ganas tiempo cuando estás a punto de pasarte.
        [5] Con { FORM($card, "a") } le devuelves el problema a quien te lo dejó.
       *[6] Dividir te salva de un total alto, siempre que la mitad sea segura.
    }
rules-tip-hint = En tu turno, pide una "pista", y luego pregunta "por qué".

rules-term =
    { $term ->
        [token] Las fichas son tus vidas. Si las pierdes todas, quedas fuera. Gana quien conserve alguna hasta el final.
        [milestone] Una meta es un total en el que se pierden fichas. Aquí: { AND($milestones) }.
        [bust] Pasarse es llevar el total por encima de una meta. Cuesta fichas.
        [round]
            { $rests ->
                [yes] Una ronda empieza en 0 y termina cuando alguien se pasa de 99.
               *[no] Una ronda empieza en 0 y termina al llegar a 99 o pasarse.
            } Luego se reparte otra vez.
        [bot] Un bot es un jugador automático.
       *[total] El total es la cuenta que se va llevando con todas las cartas jugadas.
    }
rules-hand-size =
    { $cards ->
        [3] tres
        [4] cuatro
       *[5] cinco
    }
rules-hand = Cada jugador tiene { rules-hand-size } cartas.
rules-chooses =
    { $count ->
        [one] te deja elegir quién sigue
       *[other] te dejan elegir quién sigue
    }
