help-for-more = Pour en savoir plus, dites « aide ».
    .touch = { "" }
help-commands =
    { $topic ->
        [always] À tout moment : { LIST($examples) }.
        [settings] Réglages : { LIST($examples) }.
       *[other] Ici : { LIST($examples) }.
    }
help-sound =
    { $sound ->
        [your_turn] C'est à vous.
        [heard] J'ai entendu.
        [missed] Je n'ai pas compris.
        [card] Une carte est jouée. Le son monte à l'approche d'un palier.
        [reverse] Le jeu change de sens.
        [skip] Quelqu'un passe son tour.
        [hit] Quelqu'un tombe pile sur un palier avant 99.
        [bust] Quelqu'un dépasse un palier.
        [ninety_nine] Quelqu'un fait 99.
        [out] Quelqu'un est hors jeu.
        [win] Vous gagnez.
        [shuffle] On bat les cartes.
        [deal] On distribue les cartes.
        [token] Quelqu'un perd un jeton. Le son vient de son côté.
        [danger] Le total approche de 99.
       *[loss] Vous perdez.
    }
help-asleep = Je n'écoute plus, jusqu'à ce que vous disiez « écoute-moi ».
help-listening = J'écoute.
help-not-listening = Je n'écoute pas.
help-microphone-off = Le micro est coupé.
# The wake word must come last.
help-wake-word = Avant de parler, appuyez sur la touche Parler, ou dites « { $word } ».
    .touch = Commencez chaque commande vocale par « { $word } ».
help-reader-lost = Aucun lecteur d'écran ne répond, alors je prends la parole. Si le vôtre lit le terminal, dites « mode texte ».
help-failed = Le jeu a rencontré une erreur.
help-game-is-saved = Votre partie est sauvegardée.
help-go-on = Vous pouvez continuer.
help-log = Les détails sont dans un journal. Pour le trouver, dites « diagnostic ».
