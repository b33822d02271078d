ending-always-ahead =
    { $own ->
        [yes] Fuiste por delante de principio a fin.
       *[no] { $name } fue por delante de principio a fin.
    }
ending-last-card = Se decidió en la última carta.
ending-turned =
    La partida dio un vuelco en la ronda { $round }, cuando { $hit ->
        [yes] { $own ->
            [yes] hiciste { $total }.
           *[no] { $name } hizo { $total }.
        }
       *[no] { $own ->
            [yes] te pasaste de { $total }.
           *[no] { $name } se pasó de { $total }.
        }
    }
ending-comeback =
    { $own ->
        [yes] Remontaste { $behind } fichas.
       *[no] { $name } remontó { $behind } fichas.
    }
