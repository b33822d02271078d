achievement-title =
    { $which ->
        [first-win] Première victoire
        [full-set] Collection complète
        [hat-trick] Coup du chapeau
        [giant-killer] Tombeur de géants
        [sharpshooter] Tireur d'élite
        [halfway] À mi-chemin
        [champion] Au sommet
        [perfect-day] Journée parfaite
        [back-door] Porte dérobée
        [clean-sweep] Grand chelem
        [steady-hand] Main sûre
        [untouched] Sans une égratignure
        [comeback] Remontée
        [close-shave] Sur le fil
       *[last-standing] Contre tous
    }
achievement-deed =
    { $which ->
        [first-win] gagner une partie
        [full-set] faire 33, 66 et 99 dans une même partie
        [hat-trick] gagner trois parties de suite, au-dessus du niveau facile
        [giant-killer] battre un robot difficile
        [sharpshooter] faire 99 dans trois manches d'une partie
        [halfway] battre Servo, le quatrième rival
        [champion] battre Omega, le dernier rival
        [perfect-day] ne faire que les meilleurs choix, au moins huit, dans une donne du jour
        [back-door] atteindre un palier en descendant
        [clean-sweep] faire 33, 66 et 99 dans une même manche
        [steady-hand] gagner sans jamais dépasser, avec six jetons ou plus
        [untouched] gagner sans perdre un jeton, sur six ou plus
        [comeback] gagner après quatre jetons de retard
        [close-shave] partir avec six jetons ou plus, et gagner sur le dernier
       *[last-standing] battre trois robots ou plus à la fois
    }
achievement-described = { achievement-title } : { achievement-deed }.
achievement-new = Nouveau trophée ! { $described }
achievement-several = Nouveaux trophées : { AND($titles) } !
achievement-count = Trophées : { $held } sur { $count }.
achievement-to-come = Encore à gagner, sans conseil ni annulation :
