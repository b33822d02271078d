ending-always-ahead =
    { $own ->
        [yes] Vous avez mené de bout en bout.
       *[no] { $name } a mené de bout en bout.
    }
ending-last-card = Tout s'est joué sur la dernière carte.
ending-turned =
    La partie a basculé à la manche { $round }, quand { $hit ->
        [yes] { $own ->
            [yes] vous avez fait { $total }.
           *[no] { $name } a fait { $total }.
        }
       *[no] { $own ->
            [yes] vous avez dépassé { $total }.
           *[no] { $name } a dépassé { $total }.
        }
    }
ending-comeback =
    { $own ->
        [yes] Vous avez remonté { $behind } jetons.
       *[no] { $name } a remonté { $behind } jetons.
    }
