### The page. Buttons and headings are on a phone's screen, so keep them short.

## The first screen

web-title = Le 99
web-tagline = Le jeu de cartes qui se joue à la voix, au doigt ou au clavier.
web-needs-script = Ce jeu a besoin de JavaScript. Autorisez-le sur cette page, puis rechargez-la.
web-start = Commencer

## Headings

web-heading =
    { $place ->
        [puzzle] Énigme
        [lesson] Tutoriel
        [online] Table en ligne
       *[other] Le 99
    }
web-won =
    { $own ->
        [yes] Vous avez gagné !
       *[no] { $name } a gagné
    }
web-paused = En pause
web-players = Joueurs
web-table = Tapis
web-news = Dernière annonce
web-choices = Choix
web-hand = Votre main

## Buttons. Five of them share a row 320 pixels wide: about ten letters each.

web-hint = Conseil
web-repeat = Répéter
web-menu = Menu
web-microphone = Micro
web-talk = Parler
web-command = Commande
web-placeholder = Tapez ou dictez
web-send = Envoyer
web-transcript = Historique

## The table

web-you = Vous
web-corner =
    { $rank ->
        [ace] A
        [jack] V
        [queen] D
        [king] R
       *[other] { $number }
    }
web-card = { CAP($card) }, { $effect }
web-total =
    { $distance ->
        [0] Total { $total }.
       *[other] Total { $total }. Encore { $distance } pour faire { $milestone }.
    }
# At most 14 letters.
web-way = { $distance } avant { $milestone }
web-last-card =
    { $own ->
        [yes] Dernière carte : vous avez joué { FORM($card, "the") }.
       *[no] Dernière carte : { $name } a joué { FORM($card, "the") }.
    }
web-no-last-card = Aucune carte jouée dans cette manche.
web-round = Manche { $round }
web-direction =
    { $reversed ->
        [yes] Manche { $round }. On joue dans l'ordre inverse de la liste.
       *[no] Manche { $round }. On joue dans l'ordre de la liste.
    }
web-seat =
    { $name } : { $tokens ->
        [0] hors jeu.
        [one] { $tokens } jeton.
       *[other] { $tokens } jetons.
    } { $turn ->
        [yes] Doit jouer.
       *[no] {""}
    } { $note ->
        [away] Hors ligne.
       *[other] {""}
    }
web-member =
    { $note ->
        [none] { $name }
       *[other] { $name } ({ $label })
    }
web-note =
    { $note ->
        [away] hors ligne
        [watching] regarde
        [host] hôte
        [ready] peut jouer
        [bot] robot
       *[none] {""}
    }

## Inviting friends

web-invite = Inviter
web-invite-heading = Inviter des amis
web-qr = QR code du lien vers cette table
web-share = Partager le lien
web-copied = C'est copié. Collez-le dans un message.
web-not-copied = Je n'ai pas pu le copier. Le voici :

## Gestures, for a player with no screen reader

web-eyes-free = Mode gestes
web-eyes-free-offer = Pour jouer sans regarder, balayez l'écran sur le côté.
web-eyes-free-on =
    Mode gestes. Balayez à droite ou à gauche pour parcourir, et touchez deux fois pour choisir.
    Balayez vers le haut pour un conseil, vers le bas pour la situation. Touchez une fois pour me
    faire taire. Maintenez pour les options, ou pour revenir. À deux doigts, touchez pour le micro,
    et maintenez pour quitter ce mode.
web-eyes-free-off = Mode gestes désactivé. Pour y revenir, balayez sur le côté.

## Sound

web-microphone-notice = Votre voix sera envoyée à ce serveur pour être reconnue. Elle n'est jamais conservée.
web-microphone-on =
    { $turns ->
        [yes] Micro activé. Parlez quand j'ai fini.
       *[no] Micro activé.
    }
web-microphone-off = Micro coupé.
web-microphone-closed =
    Micro coupé. Pour le rouvrir, appuyez sur Micro{ $gestures ->
        [yes] , ou touchez à deux doigts.
       *[no] .
    }
web-microphone-needs-https =
    Le navigateur n'autorise le micro que sur une adresse en https, et ce n'est pas le cas ici.
    Utilisez les boutons, ou dictez dans le champ Commande.
web-microphone-refused =
    Le navigateur a refusé l'accès au micro. Autorisez-le dans les réglages de ce site, ou utilisez les boutons.
web-microphone-missing = Aucun micro ne fonctionne. Branchez-en un et appuyez sur Micro, ou utilisez les boutons.
web-microphones-full = Ce serveur écoute déjà trop de joueurs. Les boutons fonctionnent toujours. Réessayez plus tard.
web-microphones-none = Ce serveur ne reconnaît pas la parole. Utilisez les boutons, ou dictez dans le champ Commande.
web-microphone-language =
    Ce serveur ne reconnaît pas le français parlé. Utilisez les boutons, ou dictez dans le champ Commande.
web-microphone-failed = Le serveur n'entend plus. Appuyez sur Micro pour réessayer, ou utilisez les boutons.
web-natural-voice-offer = Ce serveur a une voix que vous pouvez interrompre en parlant. Pour l'essayer, dites « voix naturelle ».
    .touch = Ce serveur a une voix que vous pouvez interrompre en parlant. C'est Voix naturelle, dans les réglages de la parole.
web-no-voice =
    Cet appareil n'a pas de voix française : le jeu passera par votre lecteur d'écran et par
    l'écran. Vous pouvez ajouter une voix dans les réglages de synthèse vocale de l'appareil.
web-remote = Voix en ligne
web-remote-question =
    La seule voix française de cet appareil est en ligne. Tout ce que dit le jeu, noms et messages
    compris, partirait chez son fournisseur. Puis-je l'utiliser ?
web-remote-yes = L'utiliser
web-remote-no = Ne pas l'utiliser

## The connection

web-out-of-reach = Le serveur est injoignable. Je continue d'essayer, et vous reprendrez où vous en étiez.
web-elsewhere = Le jeu est passé dans un autre onglet ou une autre fenêtre. Pour jouer ici, appuyez sur Commencer.
web-full = Ce serveur est complet. Attendez un peu, puis appuyez sur Commencer.
web-too-fast = Le serveur a arrêté cette page, qui envoyait trop de données. Pour reprendre, appuyez sur Commencer.
web-outdated = Le serveur ne comprend pas cette page. Rechargez-la.

## Files and sharing

web-share-line = Partager
web-save-file = Enregistrer le fichier
web-choose-file = Choisir le fichier
web-cancel = Annuler
web-not-done = Annulé. Rien n'a été enregistré, ouvert ni partagé.
web-confirm-tap = Pour continuer, touchez « … ».
web-confirm-swipe = … : touchez deux fois pour continuer.
web-confirm-keys = … : appuyez sur Entrée pour continuer.
web-silent-list = La liste des fichiers de l'appareil est ouverte. Elle ne parle qu'avec un lecteur d'écran. Retour la ferme.
web-no-file = Aucun fichier n'a été choisi.
web-reading-file = Je lis le fichier. Il est gros, cela prend un moment.
web-file-lost = Le fichier n'est pas arrivé entier, et rien n'a changé. Choisissez-le de nouveau.
web-how-to-swipe = Sans lecteur d'écran, balayez à droite pour entendre chaque choix, puis touchez deux fois.
web-how-to-press = Choisissez avec les flèches, puis Entrée.
web-swipe-again = Pour que le jeu parle, balayez encore une fois.
web-eyes-free-needs-voice = Le mode gestes demande la voix du jeu. Avec un lecteur d'écran, utilisez ses gestes.
web-answer = Tapez ou dictez votre réponse
