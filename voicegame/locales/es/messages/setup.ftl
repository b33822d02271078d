setup-opponents = ¿Cuántos rivales, de 1 a { $most }? O di "cambiar las reglas".
    .touch = ¿Cuántos rivales?
setup-level = ¿Fácil, medio o difícil?
setup-tokens = ¿{ OR($counts) } fichas?
setup-bad-opponents = Puede haber de 1 a { $most } rivales.
setup-bad-tokens = Se juega con entre 1 y { $most } fichas.
setup-confirm = ¿Empezamos una partida nueva?
setup-older-is-kept = La partida que dejas a medias queda en "partidas guardadas".

setup-other-rules = Cambiar las reglas
setup-which-rules-listed = ¿Qué reglas?
setup-which-rules = ¿Qué reglas? { CAP(OR($names)) }.
setup-rules-chosen =
    { $playing ->
        [yes] Reglas { $name } desde la próxima partida, con { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        }.
       *[no] Reglas { $name }, con { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        }.
    }
setup-mixed = Variado
    .also = mezclado | uno por uno
setup-level-of =
    { $first ->
        [yes] { $name }: ¿fácil, medio o difícil?
       *[no] ¿Y { $name }?
    }
setup-levels = ¿Fácil, medio, difícil o variado?
