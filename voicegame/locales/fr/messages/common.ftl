common-list =
    { $joint ->
        [and] { $head } et { $last }
        [or] { $head } ou { $last }
       *[plain] { $head }, { $last }
    }
common-sentence = { CAP($words) }.
common-label = { CAP($words) }
common-verbatim = { $words }
common-quoted = « { $words } »
common-numbered = { $number }, { $label }

## Answers.

common-yes = Oui
    .also = d'accord | ouais | bien sûr
common-no = Non
    .also = non merci
common-question-help =
    { $yes_no ->
        [yes] { $question } Dites « oui », « non » ou « annuler ».
       *[no] { $question } Pour ne pas répondre, dites « annuler ».
    }
    .touch = { $question }
common-did-you-mean =
    { $intent ->
        [undo] Annuler votre dernier coup ?
        [quit] Quitter le jeu ?
        [leave] Quitter la table ?
        [chat] Envoyer cette phrase à toute la table ?
       *[other] Vous confirmez ?
    }
common-perhaps = Vous voulez dire « { $words } » ?
common-cancelled = Annulé.
common-staying = D'accord.

## When a command cannot be obeyed.

common-not-understood = Je n'ai pas compris. Dites « aide ».
common-too-long = Cette ligne est trop longue : { $most } caractères au maximum.
common-no-question = Je n'ai pas posé de question.
common-which-card = Quelle carte ?
common-say-help = Dites « aide ».
    .touch = { "" }
common-say-menu = Dites menu.
common-starting = Le 99 démarre.
common-not-here = Ce n'est pas possible ici.
common-elsewhere =
    { $topic ->
        [game] Aucune partie en cours. Dites « aide ».
        [tutorial] C'est pour les leçons. Dites « tutoriel ».
        [online] C'est pour les tables en ligne.
        [lobby] C'est pour les tables en ligne, entre deux parties.
        [menu] C'est dans le menu. Dites « menu ».
       *[here] Pas maintenant. Dites « aide ».
    }
common-nothing-earlier = Rien avant.
common-nothing-later = Rien après.
