achievement-title =
    { $which ->
        [first-win] Primera victoria
        [full-set] Colección completa
        [hat-trick] Triplete
        [giant-killer] Matagigantes
        [sharpshooter] Buena puntería
        [halfway] A medio camino
        [champion] En la cima
        [perfect-day] Día perfecto
        [back-door] Puerta trasera
        [clean-sweep] Pleno
        [steady-hand] Pulso firme
        [untouched] Sin un rasguño
        [comeback] Remontada
        [close-shave] Por los pelos
       *[last-standing] Contra todos
    }
achievement-deed =
    { $which ->
        [first-win] ganar una partida
        [full-set] hacer 33, 66 y 99 en una partida
        [hat-trick] ganar tres partidas seguidas, por encima del nivel fácil
        [giant-killer] ganar a un bot difícil
        [sharpshooter] hacer 99 en tres rondas de una partida
        [halfway] ganar a Servo, el cuarto rival
        [champion] ganar a Omega, el último rival
        [perfect-day] elegir siempre lo mejor, al menos ocho veces, en un reto del día
        [back-door] puntuar bajando el total
        [clean-sweep] hacer 33, 66 y 99 en una ronda
        [steady-hand] ganar sin pasarte nunca, con seis fichas o más
        [untouched] ganar sin perder ninguna ficha, con seis o más
        [comeback] ganar tras ir cuatro fichas por detrás
        [close-shave] empezar con seis fichas o más, y ganar con la última
       *[last-standing] ganar a tres o más bots a la vez
    }
achievement-described = { achievement-title }: { achievement-deed }.
achievement-new = ¡Nuevo logro! { $described }
achievement-several = ¡Nuevos logros: { AND($titles) }!
achievement-count = Logros: { $held } de { $count }.
achievement-to-come = Te faltan, sin pistas ni deshacer:
