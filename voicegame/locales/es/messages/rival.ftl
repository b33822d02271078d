rival-ladder = Hay { $count } rivales. Gana a uno para conocer al siguiente.
rival-introduction =
    { $rival ->
        [nano] Soy Nano, un bot recién estrenado, y se me escapan muchas ocasiones de puntuar.
        [turbo] Soy Turbo, un bot con prisa, y subo el total tan rápido como puedo.
        [dynamo] Soy Dynamo, un bot derrochador, y gasto mis cartas especiales en cuanto me llegan.
        [servo] Soy Servo, un bot prudente, y mantengo el total lo más bajo que puedo.
        [pixel] Soy Pixel, un bot tacaño, y prefiero perder una ficha antes que soltar una carta especial.
        [radar] Soy Radar, un bot copión, y respondo a tu carta con una igual siempre que puedo.
        [laser] Soy Laser, un bot que tiende trampas, y me gusta dejarte al borde de pasarte.
       *[omega] Soy Omega, el último bot de la escalera, y juego cada ronda entera en mi cabeza.
    }
rival-remark =
    { $name }: { $rival ->
        [nano] { $moment ->
            [scores] ¡Vaya! ¿He sido yo?
            [stung] Ni lo vi venir.
            [slips] Uy. Sigo aprendiendo.
           *[cornered] Me queda poca pila.
        }
        [turbo] { $moment ->
            [scores] ¡Muerde el polvo!
            [stung] ¡Eh, me has adelantado!
            [slips] ¿Y los frenos?
           *[cornered] Voy en reserva.
        }
        [dynamo] { $moment ->
            [scores] ¡Saltan chispas!
            [stung] Menudo calambre.
            [slips] Fácil viene, fácil se va.
           *[cornered] Me parpadean las luces.
        }
        [servo] { $moment ->
            [scores] La paciencia tiene premio.
            [stung] Qué irregularidad.
            [slips] Un raro error de cálculo.
           *[cornered] Esto empieza a preocuparme.
        }
        [pixel] { $moment ->
            [scores] Mío, todo mío.
            [stung] ¡Era mi tesoro!
            [slips] Un precio pequeño.
           *[cornered] Tengo la hucha casi vacía.
        }
        [radar] { $moment ->
            [scores] Lo aprendí de ti.
            [stung] Eso me lo apunto.
            [slips] Vaya copia tan torpe.
           *[cornered] Estoy perdiendo la señal.
        }
        [laser] { $moment ->
            [scores] Justo en la diana.
            [stung] Un disparo limpio.
            [slips] Caí en mi propia red.
           *[cornered] Mi rayo se debilita.
        }
       *[omega] { $moment ->
            [scores] Estaba previsto.
            [stung] Interesante. Tienes talento.
            [slips] Hasta yo tengo límites.
           *[cornered] Pocos llegan tan lejos.
        }
    }
rival-again = Nueva partida contra { $record }.
rival-record = { $name }: ganadas, { $wins }; perdidas, { $losses }
rival-tokens =
    { $rising ->
        [yes] { CAP($tokens) } por cabeza, solo subiendo.
       *[no] { CAP($tokens) } por cabeza.
    }
rival-list = Rivales, { $open } de { $count }
rival-step =
    { $step ->
        [easier] Rival más flojo
        [harder] Rival más fuerte
       *[next] Siguiente rival
    }
rival-run =
    { $won ->
        [yes] Llevas buena racha.
       *[no] Llevas mala racha.
    }
rival-not-yet = Antes tienes que ganar a { $name }. Di "lista de rivales".
rival-no-other =
    { $easier ->
        [yes] No hay rival más flojo. Prueba con "tutorial".
       *[no] No hay rival más fuerte.
    }
