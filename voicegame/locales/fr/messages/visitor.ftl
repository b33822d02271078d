visitor-not-kept =
    Ce navigateur ne conserve rien : vos parties seront perdues à la fermeture de la page. Pour les
    garder, autorisez les cookies de ce site, ou faites une copie de secours.
visitor-microphone-unused =
    Micro coupé : il ne servait pas, et un autre joueur en avait besoin. Pour parler, appuyez sur Micro.
visitor-room-full = Votre espace sur ce serveur est plein : les nouvelles parties ne sont pas sauvegardées. Pour faire de la place, supprimez-en une ancienne.
