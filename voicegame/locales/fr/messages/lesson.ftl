### The tutorial. Keep every number and card as it is.

lesson-talking = Parler au jeu
lesson-talking-1 = On joue à la voix ou au clavier. Dites « total ».
    .again = Je réponds à vos questions. Dites le mot « total » à voix haute, ou tapez-le et appuyez sur Entrée.
    .hint = Dites « total ».
    .tap = Vous pouvez toujours demander où en est le jeu. Touchez Total.
    .swipe = Vous pouvez toujours demander où en est le jeu. Balayez jusqu'à Total, puis touchez deux fois.
    .hint-tap = Touchez Total.
    .hint-swipe = Balayez jusqu'à Total, puis touchez deux fois.
lesson-talking-2 = Inutile d'attendre que j'aie fini. Coupez-moi la parole : dites « stop ». La touche Échap marche aussi. Allez-y, n'hésitez pas, sinon je vais continuer à parler.
    .again = Vous pouvez m'interrompre quand vous voulez. Pour essayer, dites « stop », ou appuyez sur Échap.
    .hint = Dites « stop ».
    .done = Très bien. Vous pouvez toujours dire « répéter », « conseil », « leçon suivante » ou « menu ».
    .tap = Inutile d'attendre que j'aie fini. Essayez. Touchez Stop.
    .swipe = Inutile d'attendre que j'aie fini. Essayez. Balayez jusqu'à Stop, puis touchez deux fois.
    .hint-tap = Touchez Stop.
    .hint-swipe = Balayez jusqu'à Stop, puis touchez deux fois.
    .done-touch = Très bien. Les conseils et les autres leçons sont dans Options de la table.

lesson-turn = Le but du jeu
lesson-turn-1 = La dernière personne à avoir des jetons gagne. À votre tour, vous jouez une carte, qui change le total. Pour entendre vos cartes, dites « ma main ».
    .again = Vous avez toujours trois cartes : c'est votre main. Dites « ma main », et je vous les lis.
    .hint = Dites « ma main ».
    .tap = La dernière personne à avoir des jetons gagne. À votre tour, vous jouez une carte, qui change le total. Écoutez d'abord vos cartes. Touchez Ma main.
    .swipe = La dernière personne à avoir des jetons gagne. À votre tour, vous jouez une carte, qui change le total. Écoutez d'abord vos cartes. Balayez jusqu'à Ma main, puis touchez deux fois.
    .hint-tap = Touchez Ma main.
    .hint-swipe = Balayez jusqu'à Ma main, puis touchez deux fois.
lesson-turn-2 = Un cinq ajoute 5. Pour le jouer, dites « cinq ».
    .again = Pour jouer une carte, il suffit de la nommer. Vous avez un cinq, alors dites « cinq ».
    .hint = Dites simplement le nom de la carte.
    .tap = Un cinq ajoute 5. Touchez le cinq.
    .swipe = Un cinq ajoute 5. Balayez jusqu'à le cinq, puis touchez deux fois.
    .hint-tap = Touchez le cinq.
    .hint-swipe = Balayez jusqu'à le cinq, puis touchez deux fois.

lesson-plain = Cartes simples et figures
lesson-plain-1 = Le trois, le cinq, le six, le sept et le huit ajoutent leur valeur. La dame ajoute 12, et le roi 13. Le total est à 10. Votre main : six, dame, roi. Quelle carte donne 22 ?
    .again = Chaque carte fait monter le total. Il est à 10, et une de vos cartes donne 22. Laquelle : le six, la dame ou le roi ?
    .hint = La dame ajoute 12.

lesson-special = Le neuf, le valet et le quatre
lesson-special-1 = Le neuf ne change rien. Le valet fait passer son tour au joueur suivant. Le quatre ajoute 4 et change le sens du jeu. Vous avez les trois. Jouez la carte qui fait passer son tour à Robin.
    .again = Certaines cartes changent l'ordre des tours. Une des vôtres empêche Robin de jouer. Laquelle : le neuf, le valet ou le quatre ?
    .hint = Le valet fait passer son tour au joueur suivant.
lesson-special-2 = Votre main : neuf, sept, quatre. Jouez la carte qui change le sens du jeu.
    .again = Une carte fait tourner le jeu dans l'autre sens. Laquelle : le neuf, le sept ou le quatre ?
    .hint = Le quatre change le sens du jeu.

lesson-choices = L'as, le dix et le deux
lesson-choices-1 = L'as ajoute 1 ou 11. Le dix ajoute ou retire 10. Le deux double le total, ou le divise par deux. Vous avez les trois. Dites « as à onze ».
    .again = Un as vaut un ou onze, et c'est vous qui choisissez. Dites « as à onze ».
    .hint = Dites « as », et je vous demanderai de choisir.
    .touch = L'as ajoute 1 ou 11. Le dix ajoute ou retire 10. Le deux double le total, ou le divise par deux. Vous avez les trois. Jouez l'as, et choisissez 11.
    .hint-touch = Jouez l'as, et choisissez 11.
lesson-choices-2 = Le total est à 20. Votre main : six, dix, deux. Quel coup donne 10 ?
    .again = Un dix peut retirer des points, et un deux peut couper le total en deux. Le total est à 20. Dites « moins dix », ou « diviser ».
    .hint = Dites « moins dix », ou « diviser ».
    .hint-touch = Retirez avec le dix, ou divisez avec le deux.

lesson-hitting = Tomber pile sur 33 et 66
lesson-hitting-1 = Si vous tombez pile sur un palier, 33 ou 66, les autres perdent un jeton. La dame ajoute 12, et le roi 13. Le total est à 53. Votre main : sept, dame, roi. Jouez la carte qui tombe pile.
    .again = Il faut amener le total exactement sur un palier. Il est à 53, et une carte donne 66. Laquelle : le sept, la dame ou le roi ?
    .hint = Cherchez la carte qui donne 66.

lesson-over = Dépasser un palier
lesson-over-1 = Si vous dépassez 33 ou 66, vous perdez un jeton. Les cartes simples ajoutent leur valeur. Le total est à 29. Votre main : trois, six, huit. Jouez sans dépasser.
    .again = Passer par-dessus un palier coûte un jeton, alors jouez une petite carte. Le total est à 29. Quelle carte reste sous 33 ?
    .hint = Restez sous 33.

lesson-ninety-nine = 99 et la fin de la manche
lesson-ninety-nine-1 = À 99, la manche se termine. Si vous tombez pile, les autres perdent deux jetons. Si vous dépassez, c'est vous qui les perdez. Les cartes simples ajoutent leur valeur. Le total est à 92. Votre main : cinq, sept, huit. Jouez la carte qui gagne la manche.
    .again = Le dernier palier compte double. Le total est à 92, et une carte donne 99. Laquelle : le cinq, le sept ou le huit ?
    .hint = Cherchez la carte qui donne 99.
    .done = Vous connaissez maintenant les bases.

lesson-keep-a-nine = Garder un neuf
lesson-keep-a-nine-1 = Le neuf ne change rien : gardez-en un pour vous tirer d'affaire. Le total est à 64. Votre main : six, neuf, roi. Jouez sans dépasser.
    .again = Près d'un palier, presque toutes les cartes font dépasser. Une des vôtres ne touche pas au total. Laquelle : le six, le neuf ou le roi ?
    .hint = Une seule de vos cartes reste sous 66.

lesson-land-exactly = Garder les as et les dix
lesson-land-exactly-1 = L'as ajoute 1 ou 11, et le dix ajoute ou retire 10 : gardez-les pour tomber pile. Le total est à 76. Votre main : as, dix, six. Tombez pile sur un palier.
    .again = On peut aussi atteindre un palier en descendant. Le total est à 76, et un dix peut retirer des points. Dites « moins dix ».
    .hint = Vous pouvez redescendre à 66.

lesson-do-the-sum = Faire le calcul
lesson-do-the-sum-1 = Les cartes simples ajoutent leur valeur : calculez ce qui manque pour le prochain palier. Le total est à 28. Votre main : trois, cinq, sept. Jouez la carte qui tombe pile.
    .again = Comptez du total jusqu'au palier. Le total est à 28. Quelle carte donne 33 : le trois, le cinq ou le sept ?
    .hint = Cherchez la carte qui donne 33.

lesson-buy-time = Gagner du temps avec un valet
lesson-buy-time-1 = Le valet ne change pas le total, et fait passer un tour. Attention : contre un seul adversaire, c'est encore à vous. Ici, vous en avez deux. Le total est à 65. Votre main : cinq, valet, dame. Jouez sans dépasser.
    .again = Si vous ajoutez des points, vous dépassez le palier. Une des vôtres n'ajoute rien. Laquelle : le cinq, le valet ou la dame ?
    .hint = Une seule de vos cartes reste sous 66.

lesson-send-it-back = Renvoyer le danger avec un quatre
lesson-send-it-back-1 = Le quatre ajoute 4 et change le sens du jeu. Maya vient de jouer. Le total est à 61. Votre main : trois, quatre, huit. Renvoyez-lui le danger.
    .again = Si le jeu change de sens, Maya devra jouer sur un total dangereux. Quelle carte le permet : le trois, le quatre ou le huit ?
    .hint = Le quatre change le sens du jeu.
    .done = À Maya de se débrouiller avec ce total.

lesson-halving = Diviser pour s'en sortir
lesson-halving-1 = Le deux double le total, ou le divise par deux. Diviser vous sauve quand le total est haut, si le résultat est sans risque. Le total est à 96. Votre main : deux, six, dame. Faites baisser le total.
    .again = Avec le six ou la dame, vous dépassez. Votre deux peut couper le total en deux. Dites « diviser ».
    .hint = Dites « diviser ».
    .hint-touch = Divisez avec le deux.

lesson-coached-game = Une partie guidée

## A short lesson for each rule set.

lesson-playroom = Les règles Playroom
lesson-playroom-1 = Ici, le valet, la dame et le roi ajoutent 10, et le valet fait toujours passer un tour. Le total est à 56. Votre main : valet, sept, trois. Tombez pile sur un palier.
    .again = Une de vos cartes arrive exactement sur le prochain palier. Laquelle : le valet, le sept ou le trois ?
    .hint = Cherchez la carte qui donne 66.
lesson-playroom-2 = Le deux ne laisse pas le choix. Il divise un total pair d'au moins 50, et double tous les autres. Le total est à 96. Votre main : deux, six, dame. Jouez sans dépasser.
    .again = Avec le six ou la dame, vous dépassez. Ce total est haut, et il est pair. Dites « deux ».
    .hint = Le deux donne 48.
    .done = Près de 99, les as et les dix prennent d'office leur valeur basse. Et un palier ne compte qu'en montant.

lesson-classic = Les règles classiques
lesson-classic-1 = Ici, on ne perd un jeton qu'en dépassant 99. Le valet et la dame ajoutent 10, et le roi met le total à 99. Le total est à 40. Votre main : six, dame, roi. Mettez Robin en difficulté.
    .again = Une de vos cartes envoie le total tout en haut, là où presque toutes font dépasser. Laquelle : le six, la dame ou le roi ?
    .hint = Cherchez la carte qui donne 99.
lesson-classic-2 = Cette fois, c'est vous qui êtes en difficulté. Le dix fait descendre, le neuf ne change rien, et le quatre change seulement le sens. Le total est à 99. Votre main : deux, valet, quatre. Jouez sans dépasser.
    .again = Si vous ajoutez des points, vous dépassez. Une des vôtres n'ajoute rien. Laquelle : le deux, le valet ou le quatre ?
    .hint = Le quatre ne change pas le total.
    .done = Gardez donc les quatre, les neuf, les dix et les rois.

lesson-baazi = Les règles Baazi
lesson-baazi-1 = Ici, le valet ne sert qu'à faire passer un tour. La dame ajoute 12, et le roi 13. Le total est à 21. Votre main : valet, dame, roi. Tombez pile sur un palier.
    .again = Une de vos cartes arrive exactement sur le premier palier. Laquelle : le valet, la dame ou le roi ?
    .hint = Cherchez la carte qui donne 33.
lesson-baazi-2 = Le deux double ou divise, au choix, et un palier compte aussi en descendant. Le total est à 66. Votre main : deux, six, huit. Tombez pile sur un palier.
    .again = Votre deux peut couper le total en deux, et le ramener au palier du dessous. Dites « diviser ».
    .hint = Cherchez le coup qui donne 33.
