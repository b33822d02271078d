narrow-fact =
    { $point ->
        [suits] La couleur ne compte pas.
        [starting_tokens] Jetons au départ : { $tokens } par personne.
        [hand] Vous tenez { $hand } cartes, et je vous en donne une après chaque coup.
        [must_play] Il faut jouer une carte à chaque tour, même si elle dépasse.
        [deck] C'est un jeu de 52 cartes, sans joker.
        [reshuffle] Quand la pioche est vide, on rebat les cartes jouées.
        [floor] Le total ne descend jamais sous 0.
        [rounding] La moitié est arrondie vers le bas.
        [out] Sans jeton, vous quittez la partie.
        [regain] Un jeton perdu ne se regagne pas.
        [again] Un palier compte à chaque fois, mais y rester ne coûte rien.
        [seats] On joue de 2 à { $seats }.
        [first_player] Le sort désigne qui commence, puis cela tourne à chaque manche.
        [time] Contre les robots, prenez votre temps. Une table en ligne peut avoir un minuteur.
       *[goal] Gardez vos jetons jusqu'au bout : tombez pile sur les paliers, sans les dépasser.
    }
narrow-a-card = { FORM($card, "a") }
narrow-which =
    { $point ->
        [skips] Pour faire sauter le tour suivant, jouez { OR($cards) }.
        [reverses] Pour changer de sens, jouez { OR($cards) }.
        [lowers] Pour baisser le total, jouez { OR($cards) }.
        [doubles] Pour doubler le total, jouez { OR($cards) }.
        [halves] Pour diviser le total par deux, jouez { OR($cards) }.
       *[holds] Pour laisser le total tel quel, jouez { OR($cards) }.
    }
narrow-no-card = Avec ces règles, aucune carte ne fait cela.
narrow-suits-matter = La couleur ne compte que pour : { AND($cards) }.
narrow-special = Les cartes spéciales : { AND($cards) }.
narrow-falling =
    { $counts ->
        [yes] Redescendre pile sur un palier compte aussi. Repasser dessous ne coûte rien.
       *[no] Un palier ne compte qu'en montant.
    }
narrow-round-end =
    { $rests ->
        [yes] La manche finit quand on dépasse 99.
       *[no] La manche finit à 99 ou plus.
    } On redonne, le total repart de 0, et chacun garde ses jetons.
narrow-stake =
    { $lands ->
        [yes] Tombez pile sur { OR($totals) }, et les autres perdent { $cost }.
       *[no] Dépassez { OR($totals) }, et vous perdez { $cost }.
    }
narrow-ends-round = Et la manche est finie.
narrow-no-stake = Cela ne coûte rien à personne.
