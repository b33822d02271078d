### The first run.

first-welcome = Bienvenue au jeu du 99.
first-position = Quelques questions pour commencer.
first-help = Dites « passer » pour la question suivante, ou « menu » pour les passer toutes.
    .touch = Choisissez une réponse, ou Passer.
first-reminder = Pour continuer, dites « passer », ou tapez-le et appuyez sur Entrée.
    .touch = Choisissez une réponse, ou Passer.
first-language = On joue en français ? Dites ou tapez « oui », ou « English ».
first-microphone = Dites « bonjour » pour tester le micro. Pour sauter une question, dites « passer ».
first-hello = Bonjour
    .also = salut | allô
first-skip = Passer
first-greeted =
    { $spoken ->
        [yes] Je vous entends.
       *[no] Bonjour.
    }
first-pace = Ce débit vous convient ? Dites « oui », « plus vite » ou « moins vite ».
    .also = d'accord | ça va | c'est bon
    .touch = Ce débit vous convient ?
first-pace-again = Et comme ça ?
first-faster = Plus vite
    .also = un peu plus vite | trop lent
first-slower = Moins vite
    .also = plus lentement | trop vite
first-reader = Utilisez-vous un lecteur d'écran en ce moment ?
first-who-speaks = Qui doit parler : votre lecteur d'écran, ou le jeu ?
first-my-reader = Mon lecteur d'écran
    .also = lecteur d'écran | le lecteur
first-the-game = Le jeu
    .also = toi | vous
first-tutorial = Voulez-vous suivre le tutoriel ?
