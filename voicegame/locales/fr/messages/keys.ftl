keys-name =
    { $key ->
        [left] Flèche gauche
        [right] Flèche droite
        [up] Flèche haut
        [down] Flèche bas
        [enter] Entrée
        [escape] Échap
        [pageup] Page précédente
        [pagedown] Page suivante
        [question] Point d'interrogation
        [space] Espace
       *[other] { $written }
    }
keys-control = Contrôle { $key }
keys-fixed =
    { $key ->
        [left] la carte précédente
        [right] la carte suivante
        [enter] joue la carte choisie, ou valide la réponse choisie
        [up] le choix précédent dans un menu, ou la ligne tapée avant
        [down] le choix suivant dans un menu, ou la ligne tapée après
       *[escape] coupe la parole, puis annule
    }
keys-action =
    { $action ->
        [help] aide
        [first_card] première carte
        [second_card] deuxième carte
        [third_card] troisième carte
        [fourth_card] quatrième carte
        [fifth_card] cinquième carte
        [total] total
        [hand] main
        [tokens] jetons
        [turn] à qui le tour
        [hint] conseil
        [repeat] répéter
        [status] situation
        [talk] parler
        [key_help] aide clavier
        [earlier] avant
        [later] après
        [yes] oui
        [no] non
        [undo] annuler mon coup
        [options] options de la table
        [menu] menu
       *[quit] quitter
    }
keys-means = { $key } : { $meaning }.
keys-types = sert à écrire
keys-nothing = rien
keys-of-action = { CAP($action) } : { OR($keys) }.
keys-does-nothing = { $key } ne fait rien. La barre oblique permet de taper une ligne.
keys-choose-card =
    { $by ->
        [swipe] Balayez à droite ou à gauche pour choisir une carte.
       *[other] Choisissez une carte avec les flèches gauche et droite.
    }
keys-choose-option =
    { $by ->
        [swipe] Balayez à droite ou à gauche pour choisir.
       *[other] Choisissez avec les flèches.
    }
keys-help =
    { $hand ->
        [yes] Au clavier : les flèches gauche et droite parcourent vos cartes, et Entrée en joue une. Échap me fait taire. Pour le reste, tapez « touches ».
       *[no] Au clavier : les flèches parcourent les choix, et Entrée valide. Échap me fait taire. Pour le reste, tapez « touches ».
    }
keys-help-on = Aide clavier. Appuyez sur une touche pour entendre ce qu'elle fait. Échap pour sortir.
keys-help-off = Fin de l'aide clavier.

## Giving an action another key.

keys-which-action = Pour quelle action ? Dites par exemple « total », ou utilisez les flèches.
keys-how-to-bind = Tapez associer, puis une action, puis une touche. Les actions : { OR($actions) }.
keys-press-new = Appuyez sur la nouvelle touche pour « { $action } ». Échap pour annuler.
    .touch = Sur un clavier, appuyez sur la nouvelle touche pour « { $action } ».
keys-unusable = Rien n'a changé : il faut une touche de fonction, Contrôle avec une lettre, ou un seul caractère.
keys-bound =
    { $quick ->
        [yes] { $key } : { $action }, avec les touches rapides.
       *[no] { $key } : { $action }.
    }
keys-taken = Cette touche ne sert plus pour « { $action } ».
keys-kept-by-browser = Rien n'a changé. Le navigateur se réserve { $key }.
