### The English files explain each message. Here .a is a name with "un" or "una", and .the with
### "el" or "la". A synthesizer reads 1 as "uno", so before a noun it is written as a word.

cards-rank =
    { $rank ->
        [ace] as
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
        [ten] diez
        [jack] jota
        [queen] reina
       *[king] rey
    }
    .a =
        { $rank ->
            [jack] una jota
            [queen] una reina
           *[other] un { cards-rank }
        }
    .the =
        { $rank ->
            [jack] la jota
            [queen] la reina
           *[other] el { cards-rank }
        }
    .none =
        { $rank ->
            [jack] ninguna jota
            [queen] ninguna reina
           *[other] ningún { cards-rank }
        }
    .plural =
        { $rank ->
            [ace] ases
            [two] doses
            [three] treses
            [six] seises
            [ten] dieces
            [king] reyes
           *[other] { cards-rank }s
        }
cards-suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
cards-card = { $rank } de { $suit }
    .a = { FORM($rank, "the") } de { $suit }
    .the = { FORM($rank, "the") } de { $suit }
cards-level =
    { $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[other] { $level }
    }
    .heading = nivel { cards-level }

cards-move = { $card }{ cards-played-as }
    .a = { FORM($card, "a") }{ cards-played-as }
    .the = { FORM($card, "the") }{ cards-played-as }
cards-played-as =
    { $choice ->
        [one] { " " }como 1
        [eleven] { " " }como 11
        [plus_ten] , sumando
        [minus_ten] , restando
        [plus] , sumando { $amount }
        [minus] , restando { $amount }
        [set] , haciendo { $amount }
        [zero] { " " }como 0
        [double] , al doble
        [halve] , a la mitad
       *[none] { "" }
    }
cards-short-move =
    { $choice ->
        [one] { $rank } como 1
        [eleven] { $rank } como 11
        [plus_ten] { $rank } sumando
        [minus_ten] { $rank } restando
        [plus] { $rank } sumando { $amount }
        [minus] { $rank } restando { $amount }
        [set] { $rank } haciendo { $amount }
        [zero] { $rank } como 0
        [double] { $rank } al doble
        [halve] { $rank } a la mitad
       *[none] { $rank }
    }
    .the =
        { $choice ->
            [none] { FORM($rank, "the") }
            [one] { FORM($rank, "the") } como 1
            [eleven] { FORM($rank, "the") } como 11
            [plus_ten] { FORM($rank, "the") } sumando
            [minus_ten] { FORM($rank, "the") } restando
            [plus] { FORM($rank, "the") } sumando { $amount }
            [minus] { FORM($rank, "the") } restando { $amount }
            [set] { FORM($rank, "the") } haciendo { $amount }
            [zero] { FORM($rank, "the") } como 0
            [double] { FORM($rank, "the") } al doble
           *[halve] { FORM($rank, "the") } a la mitad
        }
cards-choice =
    { $choice ->
        [one] más 1
        [eleven] más 11
        [plus_ten] más 10
        [minus_ten] menos 10
        [plus] más { $amount }
        [minus] menos { $amount }
        [set] dejarlo en { $amount }
        [zero] más 0
        [double] el doble
       *[halve] la mitad
    }
    .spoken =
        { $choice ->
            [one] más uno | más | uno
            [eleven] más once | más | once
            [plus_ten] más diez | más | diez | sumar
            [minus_ten] menos diez | menos | diez | restar
            [plus] más { $amount } | más | { $amount } | sumar
            [minus] menos { $amount } | menos | { $amount } | restar
            [set] dejarlo en { $amount }
            [zero] más cero | cero
            [double] doble | el doble
           *[halve] mitad | la mitad
        }

cards-change =
    { $kind ->
        [plus] más { $amount }
        [minus] menos { $amount }
        [set] lleva a { $amount }
        [double] doble
        [halve] mitad
       *[none] no suma
    }
cards-plus-either =
    más { $first } { $second ->
        [11] u
       *[other] o
    } { $second }
# "Más o menos 10" would be heard as "about 10".
cards-plus-or-minus = suma o resta { $amount }
cards-either = { OR($changes) }
cards-skip = salta turno
cards-reverse = cambia el sentido
cards-effect = { LIST($parts) }
cards-with-effect = { CAP($card) }, { $effect }.
cards-tokens =
    { $tokens ->
        [1] una ficha
        [2] dos fichas
       *[other] { $tokens } fichas
    }
cards-choose-next = eliges quién sigue
