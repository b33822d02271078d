rival-ladder = Il y a { $count } rivaux. Battez-en un pour rencontrer le suivant.
rival-introduction =
    { $rival ->
        [nano] Je suis Nano, un robot tout neuf, et je laisse souvent passer les paliers.
        [turbo] Je suis Turbo, un robot pressé, et je fais grimper le total aussi vite que possible.
        [dynamo] Je suis Dynamo, un robot dépensier, et je joue mes cartes spéciales dès que je les reçois.
        [servo] Je suis Servo, un robot prudent, et je garde le total aussi bas que possible.
        [pixel] Je suis Pixel, un robot avare, et je préfère perdre un jeton que lâcher une carte spéciale.
        [radar] Je suis Radar, un robot copieur, et je réponds à votre carte par la même dès que je peux.
        [laser] Je suis Laser, un robot piégeur, et j'aime vous laisser juste sous un palier.
       *[omega] Je suis Omega, le dernier robot de l'échelle, et je joue chaque manche d'avance dans ma tête.
    }
rival-remark =
    { $name } : { $rival ->
        [nano] { $moment ->
            [scores] Ça alors, c'était moi ?
            [stung] Je n'ai rien vu venir.
            [slips] Oups. Je débute.
           *[cornered] Ma pile faiblit.
        }
        [turbo] { $moment ->
            [scores] Mordez la poussière !
            [stung] Hé, queue de poisson !
            [slips] Où sont les freins ?
           *[cornered] Je roule sur la réserve.
        }
        [dynamo] { $moment ->
            [scores] Ça fait des étincelles !
            [stung] Quelle décharge.
            [slips] Vite gagné, vite dépensé.
           *[cornered] Mes voyants clignotent.
        }
        [servo] { $moment ->
            [scores] La patience paie.
            [stung] Voilà qui est fâcheux.
            [slips] Une rare erreur de calcul.
           *[cornered] Cela devient préoccupant.
        }
        [pixel] { $moment ->
            [scores] À moi, tout à moi.
            [stung] C'était mon trésor !
            [slips] Un petit sacrifice.
           *[cornered] Ma tirelire sonne creux.
        }
        [radar] { $moment ->
            [scores] Vous me l'avez appris.
            [stung] Ça, je le copierai.
            [slips] Une pâle imitation.
           *[cornered] Je perds le signal.
        }
        [laser] { $moment ->
            [scores] En plein dans le mille.
            [stung] Un tir impeccable.
            [slips] Pris dans mon propre filet.
           *[cornered] Mon rayon pâlit.
        }
       *[omega] { $moment ->
            [scores] Comme prévu.
            [stung] Intéressant. Vous avez du talent.
            [slips] Même moi, j'ai mes limites.
           *[cornered] Peu arrivent jusqu'ici.
        }
    }
rival-again = Nouvelle partie contre { $record }.
rival-record = { $name } : gagnées, { $wins } ; perdues, { $losses }
rival-tokens =
    { $rising ->
        [yes] { CAP($tokens) } par joueur, montée seule.
       *[no] { CAP($tokens) } par joueur.
    }
rival-list = Rivaux, { $open } sur { $count }
rival-step =
    { $step ->
        [easier] Rival plus faible
        [harder] Rival plus fort
       *[next] Rival suivant
    }
rival-run =
    { $won ->
        [yes] Belle série de victoires.
       *[no] La série est rude.
    }
rival-not-yet = Il faut d'abord battre { $name }. Dites « les rivaux ».
rival-no-other =
    { $easier ->
        [yes] Il n'y a pas de rival plus faible. Essayez « activer le coach ».
       *[no] Il n'y a pas de rival plus fort.
    }
