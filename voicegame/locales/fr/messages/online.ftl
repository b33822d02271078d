## Getting to an online table.

online-entry =
    { $local ->
        [yes] Pour jouer avec quelqu'un sur votre réseau, { online-say } « créer une table » et donnez-lui le code, ou « rejoindre » si vous avez le sien. À distance, « changer de serveur ».
       *[no] Pour jouer avec un proche, { online-say } « créer une table » et donnez-lui le code, ou « rejoindre » si vous avez le sien. Sinon, « trouver une partie ».
    }
online-entry-item =
    { $item ->
        [host] Créer une table
        [join] Rejoindre
        [find_game] Trouver une partie
        [open_tables] Tables ouvertes
        [server] Changer de serveur
       *[name] Changer mon nom
    }
online-join-word = rejoindre
online-nameless = Anonyme
online-name-is-heard = Les autres joueurs entendront votre nom. Pour ne pas en donner, dites « passer ».
online-open-network = Puis-je ouvrir cette table à votre réseau local, pour que vos amis la rejoignent ?
online-connecting = Connexion.
online-connecting-help = Connexion. Pour arrêter, { online-say } « annuler ».
online-you-are = Vous vous appelez { $name }.
online-link =
    { $state ->
        [lost] Connexion perdue. J'essaie de la rétablir.
       *[restored] Connexion rétablie.
    }
online-address =
    { $local ->
        [yes] Le serveur est sur le réseau local.
       *[no] Le serveur est { $server }.
    }
online-address-hosted = Le serveur est { $host }, port { $port }.
online-address-page = Le serveur est à l'adresse de cette page.

## A table's code is seven $digits, and equally three English $words.

online-code = Code de la table : { $digits }.
online-code-other = Ou en trois mots anglais : { $words }.
online-code-spelled = { $word } : { $letters }.
online-code-ask = Quel est le code de la table ? Donnez ses 7 chiffres un par un, ou tapez ses 3 mots anglais.
online-code-more = { CAP($so_far) }, et ensuite ?

## Tables that are open to anyone.

online-needs-server = Les tables ouvertes sont sur un serveur. Pour donner son adresse, dites « changer de serveur ». Entre amis sur ce réseau, dites « créer une table » ou « rejoindre ».
online-no-tables = Aucune table ouverte. En ouvrir une et attendre des joueurs ?
online-no-other-tables = Aucune autre table n'est ouverte.
online-tables =
    { $cut ->
        [yes] { $total } tables ouvertes. En voici { $read }.
       *[no]
            { $total ->
                [one] Une table ouverte.
               *[other] { $total } tables ouvertes.
            }
    }
online-listed =
    { $playing ->
        [yes] Chez { $host }, partie en cours, avec { AND($parts) }
       *[no] Chez { $host }, avec { AND($parts) }
    }
online-people =
    { $count ->
        [1] une personne
       *[other] { $count } personnes
    }
online-bots =
    { $count ->
        [1] un robot
       *[other] { $count } robots
    }
online-join-it = La rejoindre ?
online-move-check = Quitter votre place à cette table pour en rejoindre une autre ?
online-say =
    { $by ->
        [words] dites
       *[other] choisissez
    }
online-invited =
    { $elsewhere ->
        [yes] C'est une invitation à une table sur { $server }. La rejoindre ?
       *[no] C'est une invitation à une table. La rejoindre ?
    }
online-own-seat = Une place est gardée à cette table pour { $name }. Est-ce vous ?
online-page-needs-server = Pour jouer à plusieurs, il faut un serveur. Ouvrez l'invitation d'un ami, ou donnez une adresse avec « changer de serveur ».
online-own-name =
    je m'appelle … | mon nom est … | appelle-moi … | appelez-moi … | c'est … | je suis … | juste … | euh … | … s'il vous plaît | … s'il te plaît
online-code-first = Choisissez le premier des { $count } chiffres.
online-code-pad = Choisir les chiffres
