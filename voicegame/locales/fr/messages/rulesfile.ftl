### A family's rules file. The file's own words stay English in every language.

rulesfile-no-such-rules = Je ne connais pas de règles nommées { $name }.
rulesfile-written = J'ai créé le fichier { $file }, dans le dossier { $folder }. Modifiez-le, puis dites « changer les règles ».
rulesfile-unwritten = Je ne peux pas écrire dans le dossier { $folder }. Vérifiez l'espace libre et les droits d'accès.
rulesfile-missing = Je ne peux pas ouvrir le fichier de règles { $file }. Vérifiez son nom et son dossier.
rulesfile-too-large = Le fichier de règles { $file } dépasse { $kilobytes } kilooctets. Vérifiez que c'est le bon.
rulesfile-not-text = Le fichier de règles { $file } n'est pas en texte brut. Enregistrez-le en texte, en UTF-8.
rulesfile-empty = Le fichier de règles { $file } est vide. Pour partir d'un exemple, dites « créer un fichier de règles ».
rulesfile-endless = Avec les règles du fichier { $file }, une partie pourrait ne jamais finir. Au moins quatre cartes doivent toujours faire monter le total, et il doit monter plus qu'il ne descend.
rulesfile-mistake = Le fichier de règles { $file } contient une erreur à la ligne { $line }. { $advice }

## Advice on a mistake.

rulesfile-syntax = Chaque ligne doit avoir un nom pas encore utilisé, un signe égal et une valeur, avec les mots entre guillemets droits.
rulesfile-version = La version doit être 1. Au-delà, il faut une version plus récente du jeu.
rulesfile-based-on = Based on doit valoir baazi, playroom, classic ou five-card.
rulesfile-name = Donnez à ces règles un nom bien à elles, entre guillemets, de { $most } caractères au maximum.
rulesfile-rising-only = Rising only doit valoir true ou false.
rulesfile-unknown = { CAP($word) } n'a pas sa place ici. Viennent d'abord name, based on, tokens et rising only, puis les sections cards et milestones, entre crochets.
rulesfile-repeated = { CAP($word) } apparaît deux fois.
rulesfile-card = { CAP($word) } n'est pas une carte. Dans cette section, écrivez ace, 2 à 10, jack, queen ou king.
rulesfile-effect = Pour une carte, écrivez entre guillemets un nombre jusqu'à 99, set et un nombre, double, ou halve. Skip ou reverse peut suivre, après une virgule.
rulesfile-choice = Un choix se fait entre deux effets différents.
rulesfile-milestone = { CAP($word) } n'est pas un palier. Dans cette section, écrivez un total de 1 à 99.
rulesfile-stakes = Pour un palier, écrivez landing et passing entre accolades, chacun avec un nombre de jetons de 0 à { $most }.
rulesfile-free-bust = Dépasser 99 doit coûter au moins un jeton, sinon une partie pourrait ne jamais finir.
rulesfile-many-milestones = Il peut y avoir { $most } paliers au maximum.

## Comments in the file that the game writes as a starting point.

rulesfile-about = Vos propres règles du 99. Modifiez ce que vous voulez, enregistrez le fichier, puis dites « changer les règles » pour le choisir.
rulesfile-about-base = baazi, playroom, classic ou five-card. Tout ce que ce fichier ne précise pas suit ces règles.
rulesfile-about-tokens = Les jetons de chaque joueur au départ : 3, 6, 9 ou 12.
rulesfile-about-rising-only = true si un palier ne compte qu'en montant.
rulesfile-about-cards =
    Ace est l'as, jack le valet, queen la dame et king le roi. Une carte peut ajouter ("+5"),
    retirer ("-10"), ne rien faire ("0"), fixer le total ("set 99"), le doubler ("double") ou le
    diviser par deux ("halve"). Elle peut laisser le choix ("+1 or +11") entre deux de ces effets :
    +1, +11, +10, -10, double et halve. Après une virgule, elle peut faire passer un tour ("+3, skip"),
    changer le sens ("+4, reverse"), ou agir autrement quand le total est haut
    ("+1 or +11, but +1 from 89", ou "double, but halve from 50 if even").
rulesfile-about-milestones =
    Landing est ce que perd chacun des autres quand vous tombez pile sur ce total. Passing est ce
    que vous perdez en le dépassant. Mettez les deux à 0 pour supprimer un palier. Dépasser 99
    termine la manche. Tomber pile dessus aussi, sauf si son landing vaut 0.
