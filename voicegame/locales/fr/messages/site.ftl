site-loading = Chargement du jeu.
site-progress = PERCENT pour cent.
site-nearly = Presque prêt.
site-insecure = Le jeu ne fonctionne qu'à une adresse https, et celle-ci n'en est pas une. Mettez https au début du lien, ou demandez-en un autre.
site-browser = Ce navigateur ne peut pas faire tourner le jeu. Mettez-le à jour, ou ouvrez le lien dans Chrome, Safari ou Firefox. Sur iPhone, désactivez le mode Isolement pour ce site.
site-download = Le jeu n'est pas arrivé en entier. Vérifiez la connexion, puis appuyez sur Commencer. Si cela se reproduit, rechargez la page.
site-memory = Cet appareil manque de mémoire. Fermez d'autres onglets et applications, puis appuyez sur Commencer.
site-crash = Le jeu s'est arrêté de façon inattendue. Appuyez sur Commencer pour reprendre au dernier coup enregistré.

site-storing =
    { $outcome ->
        [works] Le jeu est de nouveau enregistré.
        [full] Cet appareil est plein, donc rien n'est enregistré. Vous pouvez continuer. Libérez de la place, ou faites une copie avant de partir.
       *[refused] Ce navigateur ne garde rien : vos parties seront perdues à la fermeture de la page. Autorisez ce site à stocker des données, ou faites une copie.
    }
site-not-offline =
    { $cause ->
        [full] Cet appareil n'a pas la place de garder le jeu : il faudra une connexion la prochaine fois. Libérez de la place.
        [download] Une partie du jeu n'est pas arrivée : il faudra une connexion la prochaine fois.
       *[browser] Ce navigateur ne peut pas garder le jeu : il faudra une connexion à chaque fois. Une fenêtre privée peut en être la cause.
    }
site-keeping =
    { $risk ->
        [week] Ce navigateur efface vos parties après une semaine d'absence.
        [space] Ce navigateur peut effacer vos parties si l'appareil se remplit.
       *[none] Le jeu fonctionne maintenant sans connexion.
    } { CAP(OR($ways)) } ?
site-do-install = ajouter à l'écran d'accueil
site-do-backup = faire une copie
site-do-later = pas maintenant
site-install-steps =
    { $way ->
        [prompt] Votre navigateur demande s'il faut installer le jeu. Choisissez Installer.
        [iphone] Avec VoiceOver, trouvez Partager dans la barre du navigateur, ou sous Plus. Choisissez Sur l'écran d'accueil, puis Ajouter. Ensuite, ouvrez le jeu depuis l'écran d'accueil, ou demandez-le à Siri.
       *[menu] Ouvrez le menu du navigateur, et choisissez Installer, ou Ajouter à l'écran d'accueil. Ce menu ne parle qu'avec un lecteur d'écran.
    } { $moving }
site-install-moving = Il y démarre vide : faites d'abord une copie ici, puis restaurez-la là-bas.

site-microphone-notice = Votre voix reste sur cet appareil, et n'est jamais conservée.
site-ear-offer = Pour vous entendre, je dois télécharger { $megabytes } mégaoctets, une seule fois. Je le fais ?
site-ear-fetching = Téléchargement en cours. Vous pouvez jouer en attendant.
site-ear-progress = Téléchargement : { $percent } pour cent.
site-ear-not-kept = Cet appareil n'a pas la place de garder le téléchargement : il faudra le refaire la prochaine fois.
site-ear-loading = Je me prépare à écouter.
site-ear-language = Sur cet appareil, je n'entends que l'anglais et l'espagnol. Jouez au toucher, ou dictez dans le champ de commande.
site-ear-fault =
    { $fault ->
        [download] Le téléchargement n'est pas arrivé en entier. Vérifiez la connexion, puis appuyez sur Micro.
        [memory] L'écoute n'a pas fini de se charger, sans doute faute de mémoire, donc le micro est coupé. Fermez d'autres applications et appuyez sur Micro, ou jouez au toucher.
        [slow] Cet appareil est trop lent pour écouter, donc le micro est coupé. Jouez au toucher, ou dictez dans le champ de commande.
        [browser] Ce navigateur ne peut pas écouter. Mettez-le à jour, ou jouez au toucher ou par dictée.
       *[crash] L'écoute s'est arrêtée de façon inattendue. Appuyez sur Micro pour réessayer, ou jouez au toucher.
    }

site-server-unencrypted = Depuis cette page, je ne peux joindre qu'un serveur à adresse https. Demandez cette adresse, ou ouvrez la page de ce serveur.
site-server-unreachable = Le serveur ne m'a pas laissé entrer. Vérifiez votre connexion et son adresse. Son responsable doit aussi autoriser ce site.
