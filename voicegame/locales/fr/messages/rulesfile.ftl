### A family's rules file. The file's own words stay English in every language.

rulesfile-no-such-rules = Je ne connais pas de règles nommées { $name }.
rulesfile-written = J'ai créé le fichier { $file }, dans le dossier { $folder }. Modifiez-le, puis dites « autres règles ».
rulesfile-unwritten = Je ne peux pas écrire dans le dossier { $folder }. Vérifiez l'espace libre et les droits d'accès.
rulesfile-missing = Je ne peux pas ouvrir le fichier de règles { $file }. Vérifiez son nom et son dossier.
rulesfile-empty = Le fichier de règles { $file } est vide. Pour partir d'un exemple, dites « créer un fichier de règles ».
rulesfile-endless = Avec les règles du fichier { $file }, une partie pourrait ne jamais finir. Au moins quatre cartes doivent toujours faire monter le total, et il doit monter plus qu'il ne descend.
rulesfile-mistake = Le fichier de règles { $file } contient une erreur à la ligne { $line }. { $advice }

## Advice on a mistake.

rulesfile-syntax = Chaque ligne doit avoir un nom, un signe égal et une valeur.
rulesfile-version = La version doit être 1. Au-delà, il faut une version plus récente du jeu.
rulesfile-based-on = Based on doit valoir baazi, playroom, classic ou five-card.
rulesfile-name = Donnez à ces règles un nom bien à elles, entre guillemets, de { $most } caractères au maximum.
rulesfile-rising-only = Rising only doit valoir true ou false.
rulesfile-unknown = Je ne connais pas { $word }. Une ligne concerne une carte, ou name, based on, tokens, hand ou rising only. Un total va dans la section milestones.
rulesfile-repeated = { CAP($word) } apparaît deux fois.
rulesfile-card = { CAP($word) } n'est pas une carte. Dans cette section, écrivez ace, 2 à 10, jack, queen ou king.
rulesfile-effect = Pour une carte, écrivez un nombre jusqu'à 99, set et un nombre, double, ou halve. Entre deux effets, écrivez or. Skip, reverse ou choose next peut suivre, après une virgule.
rulesfile-choice = Un choix se fait entre deux effets différents.
rulesfile-milestone = { CAP($word) } n'est pas un palier. Dans cette section, écrivez un total de 1 à 99.
rulesfile-stakes = Pour un palier, écrivez landing et passing entre accolades, chacun avec un nombre de jetons de 0 à { $most }.
rulesfile-free-bust = Dépasser 99 doit coûter au moins un jeton, sinon une partie pourrait ne jamais finir.
rulesfile-many-milestones = Il peut y avoir { $most } paliers au maximum.

## Comments in the file that the game writes as a starting point.

rulesfile-about = Vos propres règles du 99. Modifiez ce que vous voulez, enregistrez le fichier, puis dites « autres règles » pour le choisir.
rulesfile-about-tokens = Les jetons de chaque joueur au départ, de 1 à 20.
rulesfile-about-rising-only = true si un palier ne compte qu'en montant.
rulesfile-about-cards =
    Ace est l'as, jack le valet, queen la dame et king le roi. Une carte peut ajouter ("+5"), retirer
    ("-10"), ne rien faire ("0"), fixer le total ("set 99"), le doubler ("double"), le diviser
    ("halve"), ou laisser le choix entre deux effets ("+20 or -20"). Après une virgule, elle peut sauter
    un joueur ("+3, skip"), changer de sens ("reverse"), choisir le suivant ("choose next") ou agir
    autrement sur un total élevé ("+1 or +11, but +1 from 89"). Une seule carte peut avoir sa ligne :
    "roi de pique" = "total à 99".
rulesfile-about-milestones =
    Landing est ce que perd chacun des autres quand vous tombez pile sur ce total. Passing est ce
    que vous perdez en le dépassant. Mettez les deux à 0 pour supprimer un palier. Dépasser 99
    termine la manche. Tomber pile dessus aussi, sauf si son landing vaut 0.
rulesfile-unreadable =
    { $cause ->
        [too-large] Le fichier de règles { $file } dépasse { $kilobytes } kilooctets. Vérifiez que c'est le bon.
        [rich-text] Le fichier de règles { $file } est en texte enrichi. Dans TextEdit, choisissez Format, Convertir au format Texte, et enregistrez-le.
       *[not-text] Le fichier de règles { $file } n'est pas du texte brut. Enregistrez-le au format texte.
    }
rulesfile-slow = Avec les règles de { $file }, en jouant prudemment, on ne perdrait presque jamais de jeton. Il faut moins de cartes qui baissent le total, ou plus qui le montent.
rulesfile-hand = Une main compte 3, 4 ou 5 cartes.
rulesfile-skips-and-chooses = Une carte ne peut pas à la fois sauter un joueur et choisir le suivant.
rulesfile-elsewhere = Ce fichier est hors du dossier du jeu, je n'y touche donc pas. Dites « autres règles » pour ne plus l'utiliser.
rulesfile-not-kept = Les règles n'ont pas pu être enregistrées, faute de place.
rulesfile-too-many = Il y a déjà { $most } jeux de règles. Choisissez-en un à modifier.
rulesfile-name-taken = D'autres règles s'appellent { $name }. Choisissez un autre nom.
rulesfile-choose = Choisissez le fichier de règles.
rulesfile-handed-over = Les règles sont dans { $file }. Il ira dans vos téléchargements.
rulesfile-huge = { $file } est bien trop gros pour un fichier de règles. Choisissez-en un autre.
rulesfile-about-hand = Les cartes de chaque joueur : 3, 4 ou 5.
